import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bytesIn, partsOf } from "../../../machine/cpp/delivery/parts.ts";
import {
  compilerManifest,
  compilerStore,
  downloadCompiler,
} from "../../../machine/cpp/delivery/site-compiler.ts";
import { megabytes } from "../../../ui/megabytes.ts";

/** It is saved after the book. A reader who has run C++ has it already, and can remove it here. */
export function CompilerOption({ isBookSaved }: { isBookSaved: boolean }): JSX.Element {
  const [isWanted, setWanted] = useState(false);
  const [size, setSize] = useState<number>();
  const [state, setState] = useState<{ bytes: number } | "saved">();
  const [problem, setProblem] = useState("");

  useEffect(() => {
    // Without a connection the size stays unknown.
    compilerManifest().then(
      (manifest) => setSize(bytesIn(partsOf(manifest))),
      () => undefined,
    );
    void compilerStore()
      .wasWhole()
      .then((wasWhole) => wasWhole && setWanted(true));
  }, []);

  async function save(signal: AbortSignal): Promise<void> {
    try {
      await downloadCompiler({ signal, onProgress: setState });
      if (!compilerStore().isLasting)
        throw new Error("This device has too little room for the C++ compiler.");
      setState("saved");
    } catch (error) {
      if (signal.aborted) return;
      setState(undefined);
      setWanted(false);
      setProblem((error as Error).message);
    }
  }

  useEffect(() => {
    if (!isWanted || !isBookSaved) return;
    const saving = new AbortController();
    void save(saving.signal);
    return () => saving.abort();
  }, [isWanted, isBookSaved]);

  function choose(wanted: boolean): void {
    setWanted(wanted);
    setState(undefined);
    setProblem("");
    if (!wanted) void compilerStore().clear();
  }

  const shown = isWanted && isBookSaved ? state : undefined;
  return (
    <div class="offline-option">
      <label>
        <input
          type="checkbox"
          checked={isWanted}
          onChange={(event) => choose(event.currentTarget.checked)}
        />{" "}
        Keep the C++ compiler too{size !== undefined && ` (${megabytes(size)} MB)`}
      </label>
      <p class="offline-detail" aria-live={typeof shown === "object" ? "off" : "polite"}>
        {shown === undefined && "You need it only to run C++ of your own."}
        {typeof shown === "object" && `Saving the compiler: ${megabytes(shown.bytes)} MB so far.`}
        {shown === "saved" && "The compiler is saved, so C++ runs without a connection."}
      </p>
      {problem && (
        <p class="notice error" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
