import type { JSX } from "preact";
import { Icon } from "../../../../ui/Icon.tsx";
import type { Results } from "../../rules/class/results.ts";
import { latenessOf, type StudentRow } from "../../rules/class/student-row.ts";
import { STATUS_WORDS } from "../../rules/sheet.ts";
import { moveFocus } from "../MarkTable.tsx";

interface Props {
  results: Results;
  onOpen: (row: number, part?: number) => void;
}

/** With more parts than this, their titles are turned on their sides. */
const UPRIGHT = 5;

const Changed = (): JSX.Element => (
  <>
    <Icon name="edit" />
    <span class="visually-hidden">changed by you</span>
  </>
);

function remarkOn(row: StudentRow): string {
  const comment = row.changes.comment && "comment";
  return [!row.upload && "no file", latenessOf(row), comment].filter(Boolean).join(", ");
}

export function PointsTable({ results: { assignment, rows }, onOpen }: Props): JSX.Element {
  const { parts, outOf } = assignment;
  return (
    <>
      <div
        class="marks-scroll"
        style={`--columns:${parts.length * 2}`}
        role="region"
        aria-label="Marks. The arrow keys move between students and parts."
        tabIndex={0}
        onKeyDown={moveFocus}
      >
        <table class="marks-table marks-points">
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Mark of {outOf}</th>
              {parts.map(({ id, title, points }) => (
                <th
                  key={id}
                  scope="col"
                  class={parts.length > UPRIGHT ? "marks-exercise" : "marks-part"}
                  title={title}
                >
                  <span>{title}</span>
                  <small>of {points}</small>
                </th>
              ))}
              <th scope="col">Remarks</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>
                <th scope="row" title={row.name}>
                  <button type="button" tabIndex={-1} onClick={() => onOpen(at)}>
                    <bdi>{row.name}</bdi>
                  </button>
                </th>
                <td>
                  {row.changes.total && <Changed />} {row.points ?? (row.question && "none yet")}
                </td>
                {row.parts.map(({ part, score: { status }, points, isChanged }, column) => (
                  <td key={part.id}>
                    {(status !== "missing" || isChanged) && (
                      <button
                        type="button"
                        class={`marks-mark ${points >= part.points ? "passed" : points > 0 ? "partial" : status}`}
                        tabIndex={-1}
                        title={`${part.title}: ${STATUS_WORDS[status]}`}
                        onClick={() => onOpen(at, column)}
                      >
                        {isChanged && <Changed />}
                        {status === "unchecked" && !isChanged ? "?" : points}
                      </button>
                    )}
                  </td>
                ))}
                <td>{remarkOn(row)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="label no-print">
        Choose a name or a mark to read the answer, change its points or add a comment.
      </p>
    </>
  );
}
