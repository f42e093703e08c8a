import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon.tsx";
import { megabytes } from "../../../ui/megabytes.ts";
import { CompilerOption } from "./CompilerOption.tsx";
import { canSave, isWanted, removeCopy, saveCopy, savedList } from "./copy.ts";
import { fetchFileList } from "./download.ts";
import { sizeOf } from "../rules/file-list.ts";
import "./offline.css";

type Phase = "unknown" | "unsupported" | "none" | "saving" | "saved";

const UNSUPPORTED = import.meta.env.DEV
  ? "Saving needs the built book, which npm start serves."
  : "This browser cannot keep a copy. The book’s address must begin with https, and its storage must not be blocked, as it may be in a private window.";

function explain(error: unknown): string {
  if (error instanceof TypeError) return "The connection failed.";
  const { name, message } = error as Error;
  if (name === "TimeoutError") return "The host did not answer.";
  return name === "QuotaExceededError" ? "This device has too little room." : message;
}

export function Offline({ hasCpp }: { hasCpp: boolean }): JSX.Element {
  const [phase, setPhase] = useState<Phase>("unknown");
  const [size, setSize] = useState<number>();
  const [done, setDone] = useState(0);
  const [problem, setProblem] = useState("");
  const saving = useRef<AbortController>();

  async function showStored(): Promise<boolean> {
    const list = (await isWanted()) ? await savedList() : undefined;
    if (list) setSize(sizeOf(list));
    setPhase(list ? "saved" : "none");
    return list !== undefined;
  }

  async function save(isQuiet = false): Promise<void> {
    const { signal } = (saving.current = new AbortController());
    const onProgress = (savedBytes: number, allBytes: number): void => {
      if (signal.aborted) return;
      setPhase("saving");
      setDone(savedBytes);
      setSize(allBytes);
    };
    setProblem("");
    setDone(0);
    if (!isQuiet) setPhase("saving");
    let cause: string | undefined;
    await saveCopy({ signal, onProgress }).catch((error) => (cause = explain(error)));
    if (signal.aborted) return;
    const isSaved = await showStored().catch(() => setPhase("unsupported"));
    if (cause && !isSaved) setProblem(`The book is not saved yet. ${cause} Try again to go on.`);
  }

  async function remove(): Promise<void> {
    saving.current?.abort();
    await removeCopy();
    setPhase("none");
  }

  async function start(): Promise<void> {
    const isSaved = await showStored();
    if (await isWanted()) return save(isSaved);
    // Without a connection the size stays unknown, and the button says what is wrong.
    setSize(await fetchFileList().then(sizeOf, () => undefined));
  }

  useEffect(() => {
    if (import.meta.env.DEV || !canSave()) setPhase("unsupported");
    else start().catch(() => setPhase("unsupported"));
  }, []);

  if (phase === "unsupported") return <p class="notice warning">{UNSUPPORTED}</p>;
  const total = size === undefined ? "" : `${megabytes(size)} MB`;
  const { status, detail, label, action } = {
    unknown: { status: "Looking for a copy…", detail: "", label: "Save for offline use" },
    none: {
      status: "Not saved on this device",
      detail: total && `The whole book takes ${total}.`,
      label: "Save for offline use",
      action: () => save(),
    },
    saving: {
      status: "Saving…",
      detail: total && `${megabytes(done)} of ${total}`,
      label: "Cancel",
      action: remove,
    },
    saved: {
      status: "Saved on this device",
      detail: `The whole book, ${total}, works without a connection.`,
      label: "Remove the copy",
      action: remove,
    },
  }[phase];
  const offers = phase === "none" || phase === "unknown";

  return (
    <div class="cell narrow offline" data-phase={phase}>
      <p class="offline-status" role="status">
        {phase === "saved" && <Icon name="check" />} {status}
      </p>
      <p class="offline-detail">{detail}</p>
      <progress aria-label="Saved so far" max={size ?? 1} value={done} />
      <button
        type="button"
        class={offers ? "button primary" : "button"}
        aria-disabled={!action}
        onClick={action}
      >
        {offers && <Icon name="download" />} {label}
      </button>
      <div role="alert">{problem && <p class="notice error">{problem}</p>}</div>
      {hasCpp && <CompilerOption isBookSaved={phase === "saved"} />}
    </div>
  );
}
