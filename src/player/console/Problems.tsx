import type { JSX } from "preact";
import type { Problem, ProblemKind } from "../../trace/outcome.ts";
import { Prose } from "./Prose.tsx";
import { RunAsCpp } from "./RunAsCpp.tsx";

const MAX_SHOWN = 3;
/** These cut a program short or follow its end; the rest are errors. */
const WARNINGS: ProblemKind[] = [
  "steps",
  "time",
  "memory",
  "depth",
  "output",
  "leak",
  "stray-index",
];

export interface ProblemsProps {
  problems: Problem[];
  /** The file that needs no naming. */
  mainFile?: string;
  /** They are a compiler's warnings, which fail no run. */
  areWarnings?: boolean;
  /** The code that was run, to take along if it turns out to be C++. */
  source?: string;
  /** Makes each problem's line a way to it. */
  onLocate?: (problem: Problem) => void;
}

export function Problems({ problems, ...props }: ProblemsProps): JSX.Element {
  // A loop that leaks would otherwise fill the list with one message, and hide the others.
  const alike = new Map<string, Problem[]>();
  for (const problem of problems) {
    const key = [problem.file, problem.line, problem.message].join();
    alike.set(key, [...(alike.get(key) ?? []), problem]);
  }
  const groups = [...alike.values()];
  const unshown = groups.slice(MAX_SHOWN).flat().length;
  return (
    <div class="problems">
      {groups.slice(0, MAX_SHOWN).map((group, index) => (
        <Notice key={index} {...props} problems={group} />
      ))}
      {unshown > 0 && <p>And {unshown} more.</p>}
    </div>
  );
}

function Notice(props: ProblemsProps): JSX.Element {
  const { problems, mainFile = "main.ts", areWarnings, source, onLocate } = props;
  const [{ kind, file, line, message, detail }] = problems;
  const tone = areWarnings ? "" : WARNINGS.includes(kind) ? "warning" : "error";
  const lead = areWarnings ? "Warning, line" : "Line";
  const place = `${lead} ${line}${file === mainFile ? "" : ` of ${file}`}.`;
  // A warning's further notes mostly tell how to silence it.
  const said = areWarnings ? detail?.split("\n")[0] : detail;
  const isCpp = kind === "syntax" && message.includes("looks like C++");
  return (
    <p class={`notice ${tone}`}>
      {line > 0 && (
        <b>
          {onLocate ? (
            <button type="button" class="link-button" onClick={() => onLocate(problems[0])}>
              {place}
            </button>
          ) : (
            place
          )}{" "}
        </b>
      )}
      <Prose text={message} />
      {problems.length > 1 && !detail && ` This happened ${problems.length} times.`}
      {isCpp && " "}
      {isCpp && <RunAsCpp source={source} />}
      {said && <samp class="problem-detail">{said}</samp>}
    </p>
  );
}
