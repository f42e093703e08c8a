import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { callTables, MAX_ROWS, type CallRow } from "../records.ts";
import { EmbedButton } from "../../../player/share/CellButtons.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useSaved } from "../../../ui/use-saved.ts";
import { CallsField, callsFault } from "./CallsField.tsx";
import { countOf, EXAMPLE, noCalls, randomWeek } from "../rules/entries.ts";
import type { ExerciseLinks } from "../rules/functions.ts";
import { OwnFunctions } from "./OwnFunctions.tsx";
import { pasteInto, type Box } from "../rules/paste.ts";
import { Sheet } from "./Sheet.tsx";
import "./call-table.css";

interface CallTableProps {
  /** The key of the saved table. */
  id: string;
  languages: LanguageName[];
  links: ExerciseLinks;
}

/** A week of calls to edit, saved at every change. */
export function CallTable({ id, languages, links }: CallTableProps): JSX.Element {
  const [saved, save] = useSaved(callTables, id);
  const rows = saved?.rows ?? EXAMPLE;
  const [calls, setCalls] = useState("300");
  const [done, setDone] = useState<{ what: string; before?: CallRow[]; after: string }>();
  // Undo is offered only while it would undo nothing else, whether typed here or in another tab.
  const last = done?.after === JSON.stringify(rows) ? done : undefined;

  const root = useRef<HTMLDivElement>(null);
  const toFocus = useRef<string>();
  useLayoutEffect(() => {
    if (toFocus.current) root.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = undefined;
  });

  function replace(next: CallRow[], what: string): void {
    setDone({ what, before: rows, after: JSON.stringify(next) });
    save(next === EXAMPLE ? undefined : { rows: next });
  }
  const refuse = (what: string): void => setDone({ what, after: JSON.stringify(rows) });

  function add(): void {
    if (rows.length >= MAX_ROWS) return refuse(`The table holds up to ${MAX_ROWS} numbers.`);
    toFocus.current = `[data-at="${rows.length} number"]`;
    save({ rows: [...rows, { number: "", counts: noCalls() }] });
  }

  function remove(row: number): void {
    toFocus.current = ".calls-undo";
    replace(rows.toSpliced(row, 1), `Removed ${rows[row].number.trim() || `row ${row}`}.`);
  }

  function paste(box: Box, text: string): boolean {
    const pasted = pasteInto(rows, box, text);
    if (pasted?.rows) replace(pasted.rows, pasted.message);
    else if (pasted) refuse(pasted.message);
    return pasted !== undefined;
  }

  function randomise(): void {
    const fault = rows.length === 0 ? "Add a number first." : callsFault(calls);
    if (fault) refuse(fault);
    else replace(randomWeek(rows, countOf(calls)), "Made up a new week.");
  }

  function clear(): void {
    const cleared = rows.map(({ number }) => ({ number, counts: noCalls() }));
    replace(cleared, "Every count is 0.");
  }

  function undo(): void {
    if (!last?.before) return;
    setDone({ what: "Undone.", after: JSON.stringify(last.before) });
    save({ rows: last.before });
  }

  return (
    <div class="calls" ref={root}>
      <Sheet
        id={id}
        rows={rows}
        onChange={(next) => save({ rows: next })}
        onRemove={remove}
        onPaste={paste}
      />
      <div class="toolbar no-print needs-script">
        <button class="button" onClick={add}>
          <Icon name="plus" /> Add a number
        </button>
        <span class="calls-group">
          <button class="button" onClick={randomise}>
            Random week
          </button>
          <span class="label">of</span>
          <CallsField label="Calls in a random week" value={calls} onChange={setCalls} />
          <span class="label">calls</span>
        </span>
        <span class="calls-group is-last">
          <button class="button quiet" onClick={clear}>
            Clear counts
          </button>
          <button class="button quiet" onClick={() => replace(EXAMPLE, "The example is back.")}>
            Reset
          </button>
          <button class="button quiet calls-undo" aria-disabled={!last?.before} onClick={undo}>
            Undo
          </button>
          <EmbedButton />
        </span>
      </div>
      <p class="calls-status" role="status">
        {last?.what}
      </p>
      <OwnFunctions rows={rows} languages={languages} links={links} onRows={replace} />
    </div>
  );
}
