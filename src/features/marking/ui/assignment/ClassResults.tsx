import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Prose } from "../../../../player/console/Prose.tsx";
import { download } from "../../../../ui/download.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { useLazy } from "../../../../ui/use-lazy.ts";
import { sumOfPoints } from "../../../assignment/index.ts";
import { SimilarAnswers } from "../../../similarity/ui/index.ts";
import { authorsIn } from "../../rules/class/authors.ts";
import { withOwners, type Changes } from "../../rules/class/changes.ts";
import { writeClassCsv } from "../../rules/class/class-csv.ts";
import { feedbackZip } from "../../rules/class/feedback.ts";
import type { Results } from "../../rules/class/results.ts";
import { HOW_LATE, type StudentRow } from "../../rules/class/student-row.ts";
import { columnTitles } from "../../rules/gradebook/column.ts";
import { CommonFailures, List } from "../Lists.tsx";
import { AmountField, StudentChooser } from "./fields.tsx";
import { PointsTable } from "./PointsTable.tsx";
import type { Edit } from "./use-changes.ts";

interface Props {
  results: Results;
  changes: Changes;
  edit: Edit;
}

/** What holds for the whole class: the gradebook's column, and how late "late" is. */
function ClassChoices({ results, changes, edit }: Props): JSX.Element {
  const { gradebook, column, assignment, rows } = results;
  const titles = gradebook ? columnTitles(gradebook) : [];
  const isOpen = column && "question" in column;
  const isLateAsked =
    changes.daysLate !== undefined || rows.some((row) => row.question === HOW_LATE);
  return (
    <div class="marks-choices no-print">
      {column && (gradebook?.kind !== "worksheet" || titles.length > 1) && (
        <label>
          <span>Column in the gradebook</span>
          <select
            class="select"
            aria-invalid={isOpen}
            value={isOpen ? "" : column.title}
            onChange={({ currentTarget: { value } }) => edit((old) => ({ ...old, column: value }))}
          >
            {isOpen && <option value="">Choose one</option>}
            {titles.map((title) => (
              <option key={title}>{title}</option>
            ))}
            {gradebook?.kind !== "worksheet" &&
              !titles.includes(assignment.title) &&
              (isOpen || column.at === undefined || changes.column) && (
                <option value={assignment.title}>{assignment.title}</option>
              )}
          </select>
        </label>
      )}
      {isLateAsked && (
        <AmountField
          label="Count all late work as"
          after="days late, unless you say otherwise for a student"
          value={changes.daysLate}
          onChange={(daysLate) => edit((old) => ({ ...old, daysLate }))}
        />
      )}
    </div>
  );
}

export function ClassResults({ results, changes, edit }: Props): JSX.Element {
  const { assignment, rows, absent, unmatched, notes, column, gradebook } = results;
  const [opened, setOpened] = useState<{ row: number; part?: number }>();
  const { module } = useLazy(() => import("./StudentDialog.tsx"), true);
  const question = column && "question" in column ? column.question : undefined;
  const saveCsv = () =>
    question ?? download(`${assignment.id}-marks.csv`, writeClassCsv(results), "text/csv");
  const saveFeedback = () =>
    download(`${assignment.id}-feedback.zip`, feedbackZip(results), "application/zip");
  const opener = (row: StudentRow): JSX.Element => (
    <button type="button" class="link-button" onClick={() => setOpened({ row: rows.indexOf(row) })}>
      <bdi>{row.name}</bdi>
    </button>
  );
  const fileless = rows.flatMap(({ upload, student }) => (!upload && student) || []);

  return (
    <>
      <header class="marks-head">
        <h2>{assignment.title}</h2>
        <div class="marks-controls no-print">
          <button type="button" class="button" onClick={saveFeedback}>
            <Icon name="download" /> Download feedback
          </button>
          <button type="button" class="button primary" aria-disabled={!!question} onClick={saveCsv}>
            <Icon name="download" /> Download CSV
          </button>
        </div>
      </header>
      {[question ?? [], notes].flat().map((note) => (
        <p key={note} class="notice warning">
          {note}
        </p>
      ))}
      <ClassChoices results={results} changes={changes} edit={edit} />
      <PointsTable results={results} onOpen={(row, part) => setOpened({ row, part })} />
      <List
        title="No mark yet"
        items={rows
          .filter((row) => row.question)
          .map((row) => ({
            head: opener(row),
            body: <Prose text={[...row.notes, row.question].join(" ")} />,
          }))}
      />
      <List
        title="Files that match no one"
        items={unmatched.map(({ upload, cause, candidates }) => ({
          head: upload.sender.id,
          detail: `${upload.paths.join(", ")}: ${sumOfPoints(upload.scores)} of ${assignment.outOf}`,
          body: (
            <>
              {[cause, ...upload.problems].join(" ")}
              {gradebook && (
                <StudentChooser
                  label={`Whose is ${upload.sender.id}?`}
                  students={[...new Set([...candidates, ...fileless])]}
                  onChoose={(id) => edit((old) => withOwners(old, upload.sender.id, [id]))}
                />
              )}
            </>
          ),
        }))}
      />
      {absent.length > 0 && (
        <>
          <h2>Handed in nothing</h2>
          <ul class="marks-absent">
            {absent.map((row) => (
              <li key={row.key}>
                <bdi>{row.name}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
      <List
        title="To look at"
        items={rows
          .filter((row) => row.notes.length > 0 && !row.question)
          .map((row) => ({ head: opener(row), body: <Prose text={row.notes.join(" ")} /> }))}
      />
      <CommonFailures failures={results.failures} />
      <SimilarAnswers assignment={assignment} students={authorsIn(results)} />
      {opened && module && rows[opened.row] && (
        <module.StudentDialog
          results={results}
          changes={changes}
          at={opened.row}
          part={opened.part}
          edit={edit}
          onMove={(row) => setOpened({ row })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
