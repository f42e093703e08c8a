import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { setText } from "../rules/edits.ts";
import { isTooIntricate, renderNote } from "../rules/markdown.ts";
import { cellName } from "../rules/notebook.ts";
import { presentItem } from "../../../player/share/menu-items.ts";
import { CellTools, type CellProps } from "./CellTools.tsx";
import { useCellFocus } from "./use-cell-focus.ts";

/** Later notes are parsed one to a task, so that a long notebook does not hold up the page. */
const PARSED_AT_ONCE = 20;

export function NoteCell(props: CellProps): JSX.Element {
  const { opened, cell, index } = props;
  const [editing, setEditing] = useState(false);
  const [due, setDue] = useState(index < PARSED_AT_ONCE);
  const field = useRef<HTMLTextAreaElement>(null);
  const root = useCellFocus(opened, cell.id, () => setEditing(true));
  useEffect(() => void setTimeout(() => setDue(true), index), []);
  useLayoutEffect(() => field.current?.focus(), [editing]);
  const html = useMemo(
    () => (editing || !due || isTooIntricate(cell.text) ? undefined : renderNote(cell.text)),
    [cell.text, editing, due],
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || (event.target !== field.current && event.target !== root.current)) {
      return;
    }
    const isEnter = event.key === "Enter";
    if (isEnter && !editing && !event.shiftKey) setEditing(true);
    else if (
      event.key === "Escape" ||
      (isEnter && (event.shiftKey || event.ctrlKey || event.metaKey))
    ) {
      setEditing(false);
      root.current?.focus();
      if (isEnter && event.shiftKey) opened.advance(index);
    } else return;
    event.preventDefault();
  }

  return (
    <section
      ref={root}
      class="notebook-cell notebook-note"
      role="group"
      aria-label={cellName(index)}
      tabIndex={-1}
      data-editing={editing || undefined}
      onKeyDown={onKeyDown}
    >
      <div class="notebook-note-body" onDblClick={() => setEditing(true)}>
        {cell.title && <p class="notebook-cell-title">{cell.title}</p>}
        {editing ? (
          <textarea
            ref={field}
            class="field"
            aria-label={`Text of ${cellName(index)}, in Markdown`}
            placeholder="Write a note: # a heading, *emphasis*, `code`, - a list"
            rows={cell.text.split("\n").length + 1}
            value={cell.text}
            onInput={(event) =>
              opened.setCells(setText(opened.cells, cell.id, event.currentTarget.value))
            }
          />
        ) : html ? (
          <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />
        ) : (
          <p class="notebook-plain">{cell.text.trim() || <i>An empty note.</i>}</p>
        )}
      </div>
      <div class="notebook-note-tools no-print">
        <button type="button" class="button quiet" onClick={() => setEditing(!editing)}>
          {editing ? "Done" : "Edit"}
        </button>
        <CellTools {...props} menu={[presentItem(() => root.current), "divider"]} />
      </div>
    </section>
  );
}
