import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Outcome } from "../../trace/outcome.ts";
import { InputField } from "./InputField.tsx";
import { tail } from "./tail.ts";
import "./console.css";

/** A page grows sluggish with more than this, so only the end of a longer output is drawn. */
const MAX_CHARACTERS = 60_000;
const BRIEF_CHARACTERS = 3000;

interface Props {
  output: string;
  typed?: Outcome["typed"];
  /** Given while the program waits for a line, and only then is there a field to type in. */
  onInput?: (line: string) => void;
  /** Given if the program can be told that no more input follows. */
  onEndInput?: () => void;
  /** A fixed height in lines. Without it the console grows with its text, up to a point. */
  rows?: number;
  label?: string;
  /** Shown while there is no output. */
  placeholder?: string;
  /** Keeps new output from being read aloud, where something else already tells it. */
  quiet?: boolean;
  /** Shows less of a long output until asked, for a console that is drawn at every step. */
  brief?: boolean;
}

/** The lines that `console.table` draws, which are not to wrap. */
const TABLE = /((?:^[┌│├└].*\n?)+)/m;

const withTables = (text: string) =>
  text.split(TABLE).map((part, at) => (at % 2 ? <span class="console-table">{part}</span> : part));

export function Console(props: Props): JSX.Element {
  const { output, typed, onInput, rows, label = "Output", placeholder, quiet } = props;
  const pane = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [opened, setOpened] = useState<string>();
  const isBrief = props.brief && opened !== output;
  const { spans, isCut } = useMemo(
    () => tail(output, typed, isBrief ? BRIEF_CHARACTERS : MAX_CHARACTERS),
    [output, typed, isBrief],
  );
  const showMore = (): void => {
    setOpened(output);
    pane.current?.focus();
  };
  useLayoutEffect(() => {
    if (pane.current) pane.current.scrollTop = pane.current.scrollHeight;
  }, [output, typed?.length, Boolean(onInput)]);

  return (
    <div
      ref={pane}
      class="console"
      style={rows ? `--rows:${rows}` : undefined}
      data-fixed={rows ? "" : undefined}
      role="group"
      aria-label={label}
      tabIndex={0}
      onClick={() => getSelection()?.isCollapsed && field.current?.focus()}
    >
      {isCut && (
        <p class="console-note">
          Only the end of the output is shown.{" "}
          {isBrief && (
            <button type="button" class="link-button" onClick={showMore}>
              Show more
            </button>
          )}
        </p>
      )}
      {spans.length === 0 && !onInput && placeholder && <p class="console-note">{placeholder}</p>}
      <samp role="log" aria-live={quiet || isCut ? "off" : "polite"}>
        {spans.map(({ text, classes }, index) => (
          <span key={index} class={classes || undefined}>
            {withTables(text)}
          </span>
        ))}
      </samp>
      {onInput && <InputField field={field} onInput={onInput} onEndInput={props.onEndInput} />}
    </div>
  );
}
