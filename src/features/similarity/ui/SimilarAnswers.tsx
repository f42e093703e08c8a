import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../../ui/download.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { Assignment } from "../../assignment/index.ts";
import type { Student } from "../rules/report.ts";
import type { Compared } from "./compare.ts";

interface Props {
  assignment: Assignment;
  students: Student[];
}

/** The list is made again at each changed mark, which must not close the pair that is being read. */
function useSameUntilChanged(students: Student[]): Student[] {
  const kept = useRef(students);
  const isSame = ({ name, scores }: Student, at: number) =>
    name === students[at].name && scores === students[at].scores;
  if (kept.current.length !== students.length || !kept.current.every(isSame))
    kept.current = students;
  return kept.current;
}

/** Nothing is fetched or compared until the instructor asks. */
export function SimilarAnswers({ assignment, students: given }: Props): JSX.Element {
  const students = useSameUntilChanged(given);
  const [requests, setRequests] = useState(0);
  const [result, setResult] = useState<Compared | "busy" | "failed">();
  useEffect(() => {
    if (requests === 0) return;
    let isCurrent = true;
    setResult("busy");
    void import("./compare.ts")
      .then(({ compare }) => compare(assignment, students))
      .catch(() => "failed" as const)
      .then((next) => isCurrent && setResult(next));
    return () => void (isCurrent = false);
  }, [requests, assignment, students]);

  const compared = typeof result === "object" ? result : undefined;
  function press(): void {
    if (compared) download(`${assignment.id}-similar.html`, compared.file(), "text/html");
    else if (result !== "busy") setRequests(requests + 1);
  }
  return (
    <>
      <header class="marks-head">
        <h2>Similar answers</h2>
        <button type="button" class="button no-print" onClick={press}>
          {compared && <Icon name="download" />} {compared ? "Download report" : "Compare answers"}
        </button>
      </header>
      <p role="status" class={compared && "visually-hidden"}>
        {!result && "Lists the pairs that are most alike, for you to read. It changes no mark."}
        {result === "busy" && "Comparing the answers…"}
        {result === "failed" && "The comparison did not load. Check your connection and try again."}
        {compared && "The answers have been compared."}
      </p>
      {compared && <div dangerouslySetInnerHTML={{ __html: compared.html }} />}
    </>
  );
}
