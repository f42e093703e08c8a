import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { FileButton } from "../../../../ui/FileButton.tsx";
import { formatList } from "../../../../ui/words.ts";
import { HIDDEN_FOLDER, hiddenFilesOf, type Assignment } from "../../../assignment/index.ts";
import { fetchAssignment, loadPartChecks } from "../../../assignment/ui/index.ts";
import { markClass } from "../../rules/class/mark-class.ts";
import { resultsOf, type Results } from "../../rules/class/results.ts";
import { count, MarkingStatus } from "../MarkingStatus.tsx";
import { withRunners, type Watch } from "../page-runners.ts";
import { addFiles, inputOf, keyOf, picked, type Picked } from "../picked-files.ts";
import { useMarking } from "../use-marking.ts";
import { ClassResults } from "./ClassResults.tsx";
import { SavedChanges } from "./SavedChanges.tsx";
import { useChanges } from "./use-changes.ts";
import { readTexts, useInputs } from "./use-inputs.ts";
import "./assignment-marking.css";

function summarise({ rows, absent, unmatched }: Results): string {
  const open = rows.filter(({ question }) => question).length;
  return [
    `Marked ${count(rows.filter(({ upload }) => upload).length - open, "student")}.`,
    open > 0 && `${open} ${open === 1 ? "has" : "have"} no mark yet.`,
    absent.length > 0 && `${absent.length} handed in nothing.`,
    unmatched.length > 0 && `${count(unmatched.length, "upload")} matched no one.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function Loaded({ assignment, files }: { assignment: Assignment; files: Picked[] }): JSX.Element {
  const saved = useChanges(assignment);
  const { submissions, gradebook, gradebookName, problems } = useInputs(
    files,
    assignment,
    saved.edit,
  );
  const [hidden, setHidden] = useState<Picked[]>([]);
  const wanted = hiddenFilesOf(assignment);
  const missing = wanted.filter((name) => !hidden.some(({ path }) => path === name));

  async function mark(watch: Watch) {
    const checks = await loadPartChecks(assignment, await readTexts(hidden));
    return markClass(submissions.map(inputOf), assignment, checks, withRunners(watch));
  }
  const isReady = submissions.length > 0 && missing.length === 0;
  const marking = useMarking(isReady ? mark : undefined, [submissions.map(keyOf).join(), hidden]);
  const uploads = marking?.stage === "done" ? marking.result : undefined;
  const results = useMemo(
    () => uploads && resultsOf(assignment, uploads, gradebook, saved.changes),
    [uploads, gradebook, saved.changes],
  );
  const roll = gradebook
    ? `${gradebookName} lists ${count(gradebook.students.length, "student")}.`
    : "Add your gradebook’s CSV to get one that imports into it.";

  return (
    <>
      {wanted.length > 0 && (
        <div class={missing.length > 0 ? "notice marks-ask no-print" : "marks-ask no-print"}>
          <p>
            {missing.length > 0
              ? `Marking needs ${formatList(missing)}, from your course’s ${HIDDEN_FOLDER} folder, with any files imported there.`
              : `Hidden checks: ${formatList(wanted)}.`}
          </p>
          <FileButton
            multiple
            onFiles={(chosen) => setHidden(addFiles(hidden, chosen.map(picked)))}
          >
            Choose hidden checks
          </FileButton>
        </div>
      )}
      <div role="alert">
        {problems.map((problem) => (
          <p key={problem} class="notice error">
            {problem}
          </p>
        ))}
      </div>
      <MarkingStatus
        marking={marking}
        job="student"
        summary={results ? `${summarise(results)} ${gradebook ? "" : roll}` : gradebook && roll}
      />
      {results && <ClassResults results={results} changes={saved.changes} edit={saved.edit} />}
      <SavedChanges assignment={assignment} {...saved} />
    </>
  );
}

export function AssignmentMarking({ id, files }: { id: string; files: Picked[] }): JSX.Element {
  const [loaded, setLoaded] = useState<Assignment | Error>();
  useEffect(() => void fetchAssignment(id).then(setLoaded, setLoaded), [id]);
  if (loaded instanceof Error)
    return <p class="notice error">{loaded.message} Check the connection, and reload the page.</p>;
  return loaded ? <Loaded assignment={loaded} files={files} /> : <MarkingStatus job="student" />;
}
