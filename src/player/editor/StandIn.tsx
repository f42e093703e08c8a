import type { JSX, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { escapeHtml, splitLines } from "../code/escape.ts";
import { useHighlighted } from "../code/use-highlighted.ts";
import type { EditorProps } from "./props.ts";
import { applyEdit, indent, newLine, typed } from "./text-edits.ts";
import type { Underline } from "./underlines.ts";

interface Props extends EditorProps {
  area: RefObject<HTMLTextAreaElement>;
  describedBy: string;
}

/** The line's own text, unseen, puts the underline in its place whatever the characters' widths. */
function underlineHtml(text: string, { from, to, isWarning }: Underline): string {
  const [before, under] = [text.slice(0, from - 1), text.slice(from - 1, to - 1) || " "];
  const classes = isWarning ? "editor-underline is-warning" : "editor-underline";
  return `<span class="${classes}">${escapeHtml(before)}<u>${escapeHtml(under)}</u></span>`;
}

/** A see-through textarea over static code, so that it has the same colours and numbers. */
export function StandIn(props: Props): JSX.Element {
  const { value, problem, underlines = [], breakpoints, area } = props;
  const lines = [...useHighlighted(value, props.highlighted, props.language)];
  for (const underline of underlines) {
    const text = splitLines(value)[underline.line - 1];
    if (text !== undefined) lines[underline.line - 1] += underlineHtml(text, underline);
  }
  // Whatever was typed before the page came alive would be neither seen nor saved.
  const [alive, setAlive] = useState(false);
  useEffect(() => setAlive(true), []);

  function onBeforeInput(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const field = event.currentTarget;
    const isEnter = event.inputType === "insertLineBreak";
    if (!isEnter && !(event.inputType === "insertText" && event.data === "}")) return;
    event.preventDefault();
    applyEdit(field, isEnter ? newLine(field) : typed(field, "}"));
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== "Tab" || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    applyEdit(event.currentTarget, indent(event.currentTarget, event.shiftKey ? -1 : 1));
  }

  return (
    <div class="editor-stand-in">
      <div class="editor-sheet">
        <pre class="code" aria-hidden="true">
          <code>
            {lines.map((html, index) => (
              <span
                key={index}
                class={
                  "code-line" +
                  (problem?.line === index + 1 ? " editor-problem" : "") +
                  (breakpoints?.includes(index + 1) ? " editor-breakpoint" : "")
                }
                onClick={() => props.onToggleBreakpoint?.(index + 1)}
                dangerouslySetInnerHTML={{ __html: html }}
              />
            ))}
          </code>
        </pre>
        <textarea
          ref={area}
          value={value}
          readOnly={!alive}
          aria-label={props.label}
          aria-describedby={props.describedBy}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          // In lower case this would set the element's boolean property, to which "off" is true.
          autoCorrect="off"
          onInput={(event) => props.onChange(event.currentTarget.value)}
          onBeforeInput={onBeforeInput}
          onKeyDown={onKeyDown}
          // The sheet scrolls. If the textarea did too, its caret would part from the code.
          onScroll={(event) => event.currentTarget.scrollTo(0, 0)}
        />
      </div>
    </div>
  );
}
