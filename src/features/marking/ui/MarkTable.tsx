import type { JSX, TargetedKeyboardEvent } from "preact";
import type { Mark } from "../rules/mark.ts";
import { attemptedColumns, STATUS_WORDS, type Row, type Sheet } from "../rules/sheet.ts";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import "./mark-table.css";

type Attempted = Exclude<Mark["status"], "missing">;

const ICONS: Record<Attempted, IconName> = {
  passed: "check",
  failed: "close",
  stopped: "stop",
  unchecked: "warning",
};

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A class has thousands of marks, so the table is one stop for Tab and the arrows move within it. */
export function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const table = event.currentTarget.querySelector("table");
  if (!table || !Object.hasOwn(MOVES, event.key)) return;
  const [down, across] = MOVES[event.key];
  const from = (event.target as Element).closest<HTMLTableCellElement>("td, th");
  let next = from ? null : table.querySelector("button");
  let [row, column] = [from?.closest("tr")?.rowIndex ?? -1, from?.cellIndex ?? -1];
  while (!next && table.rows[row]?.cells[column]) {
    next = table.rows[(row += down)]?.cells[(column += across)]?.querySelector("button");
  }
  if (!next) return;
  event.preventDefault();
  next.focus();
}

interface Props {
  sheet: Sheet;
  onOpen: (row: Row, column: number) => void;
}

export function MarkTable({ sheet, onOpen }: Props): JSX.Element {
  const { exercises, rows } = sheet;
  const columns = attemptedColumns(sheet);
  const untried = exercises.length - columns.length;

  function cell(row: Row, at: number): JSX.Element {
    const { status } = row.marks[at];
    if (status === "missing") return <span class="visually-hidden">{STATUS_WORDS.missing}</span>;
    return (
      <button
        type="button"
        class={`marks-mark ${status}`}
        tabIndex={-1}
        title={`${exercises[at].title}: ${STATUS_WORDS[status]}`}
        onClick={() => onOpen(row, at)}
      >
        <Icon name={ICONS[status]} />
      </button>
    );
  }

  return (
    <>
      <div
        class="marks-scroll"
        style={`--columns:${columns.length}`}
        role="region"
        aria-label="Marks. The arrow keys move between answers."
        tabIndex={0}
        onKeyDown={moveFocus}
      >
        <table class="marks-table">
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Total</th>
              {columns.map((at) => (
                <th key={at} scope="col" class="marks-exercise" title={exercises[at].title}>
                  <span>
                    {exercises[at].title}
                    {exercises[at].optional && " (optional)"}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                <th scope="row" title={row.file}>
                  {row.name || row.file}
                </th>
                <td>{row.problem ? "unread" : `${row.total} of ${row.outOf}`}</td>
                {columns.map((at) => (
                  <td key={at}>{!row.problem && cell(row, at)}</td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Passed</th>
              <td />
              {columns.map((at) => (
                <td key={at}>{rows.filter(({ marks }) => marks[at].status === "passed").length}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <ul class="marks-key">
        {(Object.keys(ICONS) as Attempted[]).map((status) => (
          <li key={status}>
            <span class={`marks-mark ${status}`}>
              <Icon name={ICONS[status]} />
            </span>
            {STATUS_WORDS[status]}
          </li>
        ))}
      </ul>
      <p class="label">
        Choose a mark to read the answer.
        {untried > 0 && ` Exercises that nobody attempted (${untried}) are only in the CSV.`}
      </p>
    </>
  );
}
