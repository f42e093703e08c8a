import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeCsv } from "../rules/csv.ts";
import { commonFailures } from "../rules/failures.ts";
import type { Row, Sheet } from "../rules/sheet.ts";
import { useLazy } from "../../../ui/use-lazy.ts";
import { Prose } from "../../../player/console/Prose.tsx";
import { download } from "../../../ui/download.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { MarkTable } from "./MarkTable.tsx";

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export function Results({ sheet }: { sheet: Sheet }): JSX.Element {
  const [opened, setOpened] = useState<{ row: Row; at: number }>();
  const { module } = useLazy(() => import("./AnswerDialog.tsx"), true);
  const failures = commonFailures(sheet);
  const noted = sheet.rows.filter(({ notes }) => notes.length > 0);
  const saveCsv = (): void =>
    download(`marks-${new Date().toLocaleDateString("sv")}.csv`, writeCsv(sheet), "text/csv");
  return (
    <>
      <header class="marks-head">
        <h2>Marks</h2>
        <button type="button" class="button primary no-print" onClick={saveCsv}>
          <Icon name="download" /> Download CSV
        </button>
      </header>
      <MarkTable sheet={sheet} onOpen={(row, at) => setOpened({ row, at })} />
      {failures.length > 0 && (
        <>
          <h2>Most common failures</h2>
          <ol class="marks-list">
            {failures.map(({ exercise, reason, rows, attempts }) => (
              <li key={exercise.id + reason}>
                <p>
                  <b>{exercise.title}</b>
                  <span>
                    {rows.length} of {count(attempts, "answer")}
                  </span>
                </p>
                <p>
                  <Prose text={reason} />
                </p>
              </li>
            ))}
          </ol>
        </>
      )}
      {noted.length > 0 && (
        <>
          <h2>To look at</h2>
          <ul class="marks-list">
            {noted.map(({ name, file, notes }, index) => (
              <li key={index}>
                <p>
                  <b>{name || file}</b>
                  {name && <span>{file}</span>}
                </p>
                <p>{notes.join(" ")}</p>
              </li>
            ))}
          </ul>
        </>
      )}
      {opened && module && (
        <module.AnswerDialog
          row={opened.row}
          exercise={sheet.exercises[opened.at]}
          mark={opened.row.marks[opened.at]}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
