import type { JSX } from "preact";
import type { Problem, ProblemKind } from "../../trace/outcome.ts";
import { Prose } from "./Prose.tsx";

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

interface Props {
  problems: Problem[];
  /** The file that needs no naming. */
  mainFile?: string;
}

export function Problems({ problems, mainFile = "main.ts" }: Props): JSX.Element {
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
      {groups.slice(0, MAX_SHOWN).map(([{ kind, file, line, message }, ...repeats], index) => (
        <p key={index} class={`notice ${WARNINGS.includes(kind) ? "warning" : "error"}`}>
          {line > 0 && <b>{`Line ${line}${file === mainFile ? "" : ` of ${file}`}. `}</b>}
          <Prose text={message} />
          {repeats.length > 0 && ` This happened ${repeats.length + 1} times.`}
        </p>
      ))}
      {unshown > 0 && <p>And {unshown} more.</p>}
    </div>
  );
}
