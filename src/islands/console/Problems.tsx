import type { JSX } from "preact";
import type { Problem, ProblemKind } from "../../trace/outcome.ts";
import { Prose } from "./Prose.tsx";

const MAX_SHOWN = 3;
/** These cut a program short or follow its end; the rest are errors. */
const WARNINGS: ProblemKind[] = ["steps", "time", "memory", "depth", "output", "leak"];

interface Props {
  problems: Problem[];
  /** The file that needs no naming. */
  mainFile?: string;
}

export function Problems({ problems, mainFile = "main.ts" }: Props): JSX.Element {
  return (
    <div class="problems">
      {problems.slice(0, MAX_SHOWN).map(({ kind, file, line, message }, index) => (
        <p key={index} class={`notice ${WARNINGS.includes(kind) ? "warning" : "error"}`}>
          {line > 0 && <b>{`Line ${line}${file === mainFile ? "" : ` of ${file}`}. `}</b>}
          <Prose text={message} />
        </p>
      ))}
      {problems.length > MAX_SHOWN && <p>And {problems.length - MAX_SHOWN} more.</p>}
    </div>
  );
}
