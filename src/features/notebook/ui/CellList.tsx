import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_CELLS, newCell } from "../rules/notebook.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { CodeCell } from "./CodeCell.tsx";
import { CppCell } from "./CppCell.tsx";
import type { OpenNotebook } from "./open-notebook.ts";
import { NoteCell } from "./NoteCell.tsx";

const CELLS = { code: CodeCell, cpp: CppCell, note: NoteCell };

export function CellList({ opened }: { opened: OpenNotebook }): JSX.Element {
  const rows = opened.cells.map((cell, index) => {
    const Cell = CELLS[cell.kind];
    return <Cell key={`cell ${cell.id}`} opened={opened} cell={cell} index={index} />;
  });
  const deleted = opened.deleted.value.at(-1);
  if (deleted) rows.splice(deleted.index, 0, <Deleted key="deleted" opened={opened} />);
  return (
    <div class="notebook-cells">
      {rows}
      <div class="notebook-add no-print">
        {opened.isFull ? (
          <p class="label">A notebook holds at most {MAX_CELLS} cells.</p>
        ) : (
          (["code", "note"] as const).map((kind) => (
            <button
              key={kind}
              type="button"
              class="button quiet"
              onClick={() =>
                opened.insert(
                  opened.cells.length,
                  kind === "code" ? opened.newCode() : newCell(kind),
                )
              }
            >
              <Icon name="plus" /> {kind === "code" ? `Add ${opened.codeNoun}` : "Add a note"}
            </button>
          ))
        )}
      </div>
    </div>
  );
}

/** Stands where the latest deleted cell stood. */
function Deleted({ opened }: { opened: OpenNotebook }): JSX.Element {
  const undo = useRef<HTMLButtonElement>(null);
  const deleted = opened.deleted.value;
  const previous = useRef(0);
  useLayoutEffect(() => {
    if (deleted.length > previous.current) undo.current?.focus();
    previous.current = deleted.length;
  }, [deleted]);
  return (
    <div class="notebook-deleted no-print">
      <span role="status">A cell was deleted here.</span>
      <button ref={undo} type="button" class="button" onClick={() => opened.undoRemove()}>
        Undo
      </button>
      <button
        type="button"
        class="button quiet icon-only"
        aria-label="Dismiss"
        onClick={() => (opened.deleted.value = [])}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
