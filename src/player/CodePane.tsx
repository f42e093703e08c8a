import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { State } from "../trace/state.ts";
import "./code/code.css";
import { splitLines } from "./code/escape.ts";
import { languageOfFile } from "./code/language.ts";
import { useHighlighted, type Highlighted } from "./code/use-highlighted.ts";
import { reveal } from "../ui/reveal.ts";

interface Props {
  file: { name: string; source: string };
  highlighted?: Highlighted;
  state: State;
  /** The line at which the run went wrong, once the reader has got there. */
  problemLine?: number;
  onLine: (line: number) => void;
  /** The lines with breakpoints, which a click on a number or F9 then sets and clears. */
  gutter?: { lines: number[]; toggle: (line: number) => void };
}

/** Imported algorithms keep the comments that listings are cut by, which mean nothing here. */
const REGION_MARKER = /^\s*\/\/ #(end)?region\b/;
/** How much of the pane is kept clear above and below the current line. */
const MARGIN = 0.08;
const CURSOR_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Where the lines are too many for the pane, the first of them win. */
function revealLines(pane: HTMLElement | null, lines: [from: number, to: number]): void {
  const [first, last] = lines.map((n) => pane?.querySelector<HTMLElement>(`[data-line="${n}"]`));
  if (!pane || !first) return;
  const { offsetTop, offsetHeight } = last ?? first;
  const height = pane.clientHeight;
  reveal(pane, first.offsetTop / height - MARGIN, (offsetTop + offsetHeight) / height + MARGIN);
}

/** The file that the run is in. A click on a line runs to it, as do Up, Down and Enter. */
export function CodePane(props: Props): JSX.Element {
  const { file, highlighted, state, problemLine, onLine, gutter } = props;
  const lines = useHighlighted(file.source.trimEnd(), highlighted, languageOfFile(file.name));
  // A step changes a line or two, and Preact skips the rest if they are the very same nodes.
  const plain = useMemo(() => {
    const texts = splitLines(file.source);
    return lines.map((html, index) => (
      <span
        key={index}
        class={REGION_MARKER.test(texts[index]) ? "code-line is-marker" : "code-line"}
        style={`--indent:${Math.max(0, texts[index].search(/\S/))}`}
        data-line={index + 1}
        dangerouslySetInnerHTML={{ __html: html }}
      />
    ));
  }, [file, lines]);
  const pane = useRef<HTMLPreElement>(null);
  const [cursor, setCursor] = useState<number>();
  const followed = cursor ?? problemLine ?? state.line;
  const lastFollowed = followed === state.line && state.step > 0 ? state.endLine : followed;

  useLayoutEffect(() => setCursor(undefined), [state]);
  const follow = useRef(() => {});
  follow.current = () => revealLines(pane.current, [followed, lastFollowed]);
  useLayoutEffect(() => {
    // Measuring now would lay out the page in the middle of drawing a step.
    const frame = requestAnimationFrame(follow.current);
    return () => cancelAnimationFrame(frame);
  }, [followed, lastFollowed, file]);
  useLayoutEffect(() => {
    // Zooming, turning a phone and presenting all wrap the lines afresh.
    const resizes = new ResizeObserver(() => follow.current());
    if (pane.current) resizes.observe(pane.current);
    return () => resizes.disconnect();
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && cursor) onLine(cursor);
    else if (event.key === "F9" && gutter) gutter.toggle(followed);
    else if (!Object.hasOwn(CURSOR_KEYS, event.key)) return;
    else setCursor(Math.max(1, Math.min(lines.length, followed + CURSOR_KEYS[event.key])));
    event.preventDefault();
  };
  const onClick = (event: MouseEvent): void => {
    const row = (event.target as Element).closest<HTMLElement>("[data-line]");
    // Selecting text ends in a click too.
    if (!row || !getSelection()?.isCollapsed) return;
    const numberWidth = parseFloat(getComputedStyle(row, "::before").width);
    const isOnNumber = event.clientX < row.getBoundingClientRect().left + numberWidth;
    (gutter && isOnNumber ? gutter.toggle : onLine)(Number(row.dataset.line));
  };
  return (
    <pre
      ref={pane}
      class="code wraps player-code"
      tabIndex={0}
      role="group"
      aria-label={`Code of ${file.name}`}
      onKeyDown={onKeyDown}
      onClick={onClick}
      onBlur={() => setCursor(undefined)}
    >
      <code>
        {plain.map((row, index) => {
          const line = index + 1;
          const isCurrent = state.step > 0 && line >= state.line && line <= state.endLine;
          const hasBreakpoint = gutter?.lines.includes(line);
          if (!isCurrent && !hasBreakpoint && line !== cursor && line !== problemLine) return row;
          return (
            <span
              key={index}
              {...row.props}
              data-cursor={line === cursor || undefined}
              data-breakpoint={hasBreakpoint || undefined}
              data-problem={line === problemLine || undefined}
              aria-current={isCurrent ? "step" : undefined}
            />
          );
        })}
      </code>
    </pre>
  );
}
