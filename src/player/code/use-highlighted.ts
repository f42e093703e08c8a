import { useEffect, useMemo, useState } from "preact/hooks";
import { escapeHtml, splitLines } from "./escape.ts";
import type { Language } from "./language.ts";

export interface Highlighted {
  source: string;
  lines: string[];
}

/** HTML for each line of `source`, at once. Lines that have changed are plain for a moment. */
export function useHighlighted(
  source: string,
  built?: Highlighted,
  language: Language = "ts",
): string[] {
  const [latest, setLatest] = useState<Highlighted>();
  const known = built?.source === source ? built : (latest ?? built);

  useEffect(() => {
    if (known?.source === source) return;
    let isLatest = true;
    const timer = setTimeout(() => {
      import("./highlight.ts")
        .then(({ highlightLines }) => highlightLines(source, language))
        .then((lines) => isLatest && setLatest({ source, lines }))
        // Without the highlighter the code is merely plain.
        .catch(() => undefined);
    }, 60);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [source, known?.source]);

  return useMemo(() => {
    if (known?.source === source) return known.lines;
    const before = new Map(splitLines(known?.source ?? "").map((t, i) => [t, known?.lines[i]]));
    return splitLines(source).map((text) => before.get(text) ?? escapeHtml(text));
  }, [source, known]);
}
