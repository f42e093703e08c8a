import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Prose } from "../../../../player/console/Prose.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import type { ScoredCheck } from "../../../assignment/index.ts";
import { FailureView } from "../../../exercise/ui/index.ts";
import { withOwners, withPartMark, withStudent } from "../../rules/class/changes.ts";
import type { Changes, StudentChanges } from "../../rules/class/changes.ts";
import type { Results } from "../../rules/class/results.ts";
import type { PartMark, StudentRow } from "../../rules/class/student-row.ts";
import { STATUS_WORDS } from "../../rules/sheet.ts";
import { AnswerCode } from "../AnswerCode.tsx";
import { AmountField, StudentChooser } from "./fields.tsx";
import type { Edit } from "./use-changes.ts";

interface Props {
  results: Results;
  changes: Changes;
  /** The row to show. */
  at: number;
  /** The part to begin at. */
  part?: number;
  edit: Edit;
  onMove: (row: number) => void;
  onClose: () => void;
}

function Checks({ checks }: { checks: ScoredCheck[] }): JSX.Element {
  const [open, setOpen] = useState(checks.findIndex(({ failure }) => failure));
  return (
    <ul class="marks-checks">
      {checks.map(({ name, hidden, failure }, at) => {
        const label = (
          <>
            <Icon name={failure ? "close" : "check"} />
            <span class="visually-hidden">{failure ? "Fails" : "Passes"}</span> {name}
            {hidden && <small> hidden</small>}
          </>
        );
        if (!failure) return <li key={at}>{label}</li>;
        return (
          <li key={at} class="failed">
            <button
              type="button"
              aria-expanded={open === at}
              onClick={() => setOpen(open === at ? -1 : at)}
            >
              {label} <Icon name={open === at ? "chevron-up" : "chevron-down"} />
            </button>
            {open === at && (
              <div class="cell exercise-verdict">
                <FailureView failure={failure} />
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function PartView({
  row,
  mark,
  edit,
}: {
  row: StudentRow;
  mark: PartMark;
  edit: Edit;
}): JSX.Element {
  const { part, score, answer } = mark;
  const changed = row.changes.parts?.[part.id];
  const give = (points?: number): void =>
    edit((old) =>
      withPartMark(old, row, part.id, points === undefined ? undefined : { points, answer }),
    );
  return (
    <div class="marks-part-view">
      <AmountField
        label={`Points for ${part.title}`}
        value={changed?.points}
        otherwise={score.points}
        after={`of ${part.points}. The checks give ${score.points}: ${STATUS_WORDS[score.status]}.`}
        onChange={give}
      />
      {changed?.answer && changed.answer !== answer && (
        <button type="button" class="button" onClick={() => give(changed.points)}>
          Keep {changed.points} for this answer
        </button>
      )}
      <Checks checks={score.checks} />
      {part.kind === "question"
        ? score.status === "passed" && <p>The answer: {score.code}</p>
        : score.code !== undefined && <AnswerCode code={score.code} language={score.language} />}
    </div>
  );
}

/** Lets a group's other members share the files, and a wrong choice of owner be taken back. */
function Owners({ results: { rows, gradebook }, changes, at, edit }: Props): JSX.Element | null {
  const { upload } = rows[at];
  if (!upload || !gradebook) return null;
  const { id } = upload.sender;
  const owners = rows.flatMap((row) => (row.upload === upload && row.student?.id) || []);
  const others = rows.flatMap((row) => (!row.upload && row.student) || []);
  return (
    <details class="marks-owners">
      <summary>Files: {upload.paths.join(", ")}</summary>
      <p>
        They came from {id}, and count for {owners.join(" and ")}. Who else was in the group?{" "}
        {changes.owners.has(id) && (
          <button
            type="button"
            class="link-button"
            onClick={() => edit((old) => withOwners(old, id))}
          >
            Take back my choice
          </button>
        )}
      </p>
      <StudentChooser
        label="Another member of the group"
        students={others}
        onChoose={(other) => edit((old) => withOwners(old, id, [...owners, other]))}
      />
    </details>
  );
}

function StudentView(props: Props): JSX.Element {
  const { results, at, part, edit } = props;
  const row = results.rows[at];
  const { changes, daysLate, answer, parts } = row;
  const firstWrong = parts.findIndex(({ score }) => score.code && score.status !== "passed");
  const [shown, setShown] = useState(part ?? Math.max(0, firstWrong));
  const change = (more: StudentChanges): void => edit((old) => withStudent(old, row, more));
  return (
    <>
      {[...row.notes, row.question ?? []].flat().map((note) => (
        <p key={note} class="notice warning">
          <Prose text={note} />
        </p>
      ))}
      <div class="marks-choices">
        <AmountField
          label="Mark"
          value={changes.total?.points}
          otherwise={row.points}
          after={`of ${results.assignment.outOf}`}
          onChange={(points) =>
            change({ total: points === undefined ? undefined : { points, answer } })
          }
        />
        <AmountField
          label="Days late"
          value={changes.daysLate}
          otherwise={daysLate === "unknown" ? undefined : Math.ceil(daysLate)}
          onChange={(days) => change({ daysLate: days })}
        />
      </div>
      <label class="marks-comment">
        <span>Comment for the student</span>
        <textarea
          class="field"
          rows={2}
          value={changes.comment ?? ""}
          onInput={({ currentTarget }) => change({ comment: currentTarget.value || undefined })}
        />
      </label>
      <Owners {...props} />
      <div class="tabs marks-tabs" role="group" aria-label="Parts">
        {parts.map(({ part: { id, title }, points }, index) => (
          <button
            key={id}
            type="button"
            class="tab"
            aria-pressed={index === shown}
            onClick={() => setShown(index)}
          >
            {title} <b>{points}</b>
          </button>
        ))}
      </div>
      <PartView key={shown} row={row} mark={parts[shown]} edit={edit} />
    </>
  );
}

/** One student's answers, with the fields that change their mark. */
export function StudentDialog(props: Props): JSX.Element {
  const { results, at, onMove, onClose } = props;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("dialog")?.scrollTo(0, 0), [at]);
  const move = (to: number, label: string): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-disabled={!results.rows[to]}
      onClick={() => results.rows[to] && onMove(to)}
    >
      {label}
    </button>
  );
  return (
    <div class="marks-answer marks-student" ref={box}>
      <Dialog title={results.rows[at].name} onClose={onClose}>
        <div class="marks-head">
          <div class="marks-controls">
            {move(at - 1, "Previous")}
            {move(at + 1, "Next")}
          </div>
          <button type="button" class="button" onClick={onClose}>
            Close
          </button>
        </div>
        <StudentView key={at} {...props} />
      </Dialog>
    </div>
  );
}
