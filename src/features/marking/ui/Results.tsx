import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeCsv } from "../rules/csv.ts";
import { commonFailures } from "../rules/failures.ts";
import type { Row, Sheet } from "../rules/sheet.ts";
import { useLazy } from "../../../ui/use-lazy.ts";
import { download } from "../../../ui/download.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { CommonFailures, List } from "./Lists.tsx";
import { MarkTable } from "./MarkTable.tsx";

export function Results({ sheet }: { sheet: Sheet }): JSX.Element {
  const [opened, setOpened] = useState<{ row: Row; at: number }>();
  const { module } = useLazy(() => import("./AnswerDialog.tsx"), true);
  const noted = sheet.rows
    .filter(({ notes }) => notes.length > 0)
    .map(({ name, file, notes }) => ({
      head: name || file,
      detail: name && file,
      body: notes.join(" "),
    }));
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
      <CommonFailures failures={commonFailures(sheet)} />
      <List title="To look at" items={noted} />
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
