import { Fragment, type JSX } from "preact";
import type { TargetedFocusEvent, TargetedInputEvent, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { DAYS, type CallRow } from "../records.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { badEntries, recordOf, sum } from "../rules/entries.ts";
import type { Box } from "../rules/paste.ts";
import "./sheet.css";

interface Props {
  id: string;
  rows: CallRow[];
  onChange: (rows: CallRow[]) => void;
  onRemove: (row: number) => void;
  /** Says whether the text was more than one entry, and has been dealt with. */
  onPaste: (box: Box, text: string) => boolean;
}

const MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

const shown = (total: number): string => (Number.isNaN(total) ? "?" : `${total}`);

/** Up, Down and Enter move along a column, as in a spreadsheet. */
function moveFocus(event: TargetedKeyboardEvent<HTMLTableElement>): void {
  const [row, column] = (event.target as HTMLElement).dataset.at?.split(" ") ?? [];
  if (!column || !MOVES[event.key] || event.isComposing) return;
  event.preventDefault();
  const selector = `[data-at="${Number(row) + MOVES[event.key]} ${column}"]`;
  event.currentTarget.querySelector<HTMLElement>(selector)?.focus();
}

export function Sheet({ id, rows, onChange, onRemove, onPaste }: Props): JSX.Element {
  const [at, setAt] = useState<Box>();
  const record = recordOf(rows);

  function rowOf({ number, counts }: CallRow, row: number): JSX.Element {
    // A number that is still being typed is not yet too short.
    const isTyping = at?.row === row && at.day === undefined && /^[+\d\s]{0,3}$/.test(number);
    const bad = badEntries(rows, row).filter(({ day }) => day !== undefined || !isTyping);
    const messageId = (day?: number): string => `${id}/bad-${row}-${day ?? "number"}`;
    const field = (day?: number) => {
      const isBad = bad.some((entry) => entry.day === day);
      return {
        class: "field mono",
        autocomplete: "off",
        "data-at": `${row} ${day ?? "number"}`,
        "aria-invalid": isBad,
        "aria-describedby": isBad ? messageId(day) : undefined,
        onFocus({ currentTarget }: TargetedFocusEvent<HTMLInputElement>) {
          setAt({ row, day });
          if (day !== undefined) currentTarget.select();
        },
        onBlur: () => setAt(undefined),
        onPaste(event: ClipboardEvent) {
          const text = event.clipboardData?.getData("text/plain") ?? "";
          if (onPaste({ row, day }, text)) event.preventDefault();
        },
        onInput({ currentTarget: { value }, data }: TargetedInputEvent<HTMLInputElement>) {
          // Dropped text, and that from the clipboard of a phone's keyboard, come with no paste event.
          if (data && data.length > 1 && value.includes("\t") && onPaste({ row, day }, data))
            return;
          const next =
            day === undefined
              ? { number: value, counts }
              : { number, counts: counts.with(day, value) };
          onChange(rows.with(row, next));
        },
      };
    };
    return (
      <Fragment key={row}>
        <tr>
          <th scope="row" class="calls-index">
            {row}
          </th>
          <td class="calls-number">
            <input {...field()} type="tel" aria-label={`Phone number, row ${row}`} value={number} />
          </td>
          {counts.map((text, day) => (
            <td key={day}>
              <input
                {...field(day)}
                inputMode="numeric"
                aria-label={`${DAYS[day]}, row ${row}`}
                placeholder="0"
                style={`--letters:${Math.max(text.length, 2)}`}
                value={text}
              />
            </td>
          ))}
          <td class="calls-total">{shown(sum(record[row]))}</td>
          <td class="calls-remove">
            <button
              class="button quiet icon-only no-print"
              aria-label={`Remove row ${row}`}
              onClick={() => onRemove(row)}
            >
              <Icon name="trash" />
            </button>
          </td>
        </tr>
        {bad.length > 0 && (
          <tr class="calls-bad">
            <td colSpan={DAYS.length + 4}>
              {bad.map(({ day, message }) => (
                <p key={day ?? "number"} id={messageId(day)} role="alert">
                  <Icon name="warning" /> {message}
                </p>
              ))}
            </td>
          </tr>
        )}
      </Fragment>
    );
  }

  return (
    <table class="calls-sheet" aria-label="Calls in a week" onKeyDown={moveFocus}>
      <caption>
        <code>{at?.day === undefined ? "record" : `record[${at.row}][${at.day}]`}</code>{" "}
        {at?.day === undefined
          ? "has a row for each number"
          : `is ${DAYS[at.day]} for ${rows[at.row]?.number.trim() || "this row"}`}
      </caption>
      <thead>
        <tr>
          <th scope="col" class="calls-index">
            <span class="visually-hidden">Row</span>
          </th>
          <th scope="col" class="calls-number">
            Phone number
          </th>
          {DAYS.map((name, day) => (
            <th key={name} scope="col">
              {name.slice(0, 3)} <small>{day}</small>
            </th>
          ))}
          <th scope="col" class="calls-total">
            Total
          </th>
          <th scope="col" class="calls-remove">
            <span class="visually-hidden">Remove</span>
          </th>
        </tr>
      </thead>
      <tbody>{rows.map(rowOf)}</tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2} class="calls-number">
            All numbers
          </th>
          {DAYS.map((name, day) => (
            <td key={name}>{shown(sum(record.map((counts) => counts[day])))}</td>
          ))}
          <td class="calls-total">{shown(sum(record.flat()))}</td>
          <td class="calls-remove" />
        </tr>
      </tfoot>
    </table>
  );
}
