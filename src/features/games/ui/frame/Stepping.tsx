import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LanguageName, RunRequest } from "../../../../machine/request.ts";
import type { Player } from "../../../../player/Player.tsx";
import type { ViewName } from "../../../../player/views/registry.ts";
import { readerLanguage } from "../../../../ui/language.ts";
import { useLanguage } from "../../../../ui/use-language.ts";

interface Props {
  label: string;
  notes: Record<LanguageName, string>;
  /** Of the picture, in rem. */
  height?: number;
  view?: ViewName;
  /** Loads the program's text, and says how to call it. A new function means a new run. */
  load(language: LanguageName): Promise<RunRequest>;
}

/** The book's player, which is fetched only when someone asks to step. */
export function Stepping({ label, notes, height, view, load }: Props): JSX.Element {
  const [ready, setReady] = useState<{ View: typeof Player; request: RunRequest }>();
  const [hasFailed, setFailed] = useState(false);
  const language = useLanguage(readerLanguage());
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [ready === undefined]);
  // The scroll can take the button that was pressed off the screen, so the focus comes too.
  useEffect(() => box.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    let isCurrent = true;
    Promise.all([import("../../../../player/Player.tsx"), load(language)]).then(
      ([{ Player: View }, request]) => isCurrent && setReady({ View, request }),
      () => setFailed(true),
    );
    return () => void (isCurrent = false);
  }, [load, language]);

  return (
    <div class="game-stepper" ref={box} tabIndex={-1}>
      <p class="game-small">{notes[language]}</p>
      {ready ? (
        <ready.View request={ready.request} label={label} height={height} view={view} />
      ) : (
        <p class="game-small">
          {hasFailed
            ? "The player could not load. Check your connection, then reload."
            : "Loading…"}
        </p>
      )}
    </div>
  );
}
