import type { JSX } from "preact";
import { CompilerProgress } from "../../../player/console/CompilerProgress.tsx";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import type { Marking } from "./use-marking.ts";

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

interface Props {
  marking?: Marking<unknown>;
  /** What the progress counts, such as "answer". */
  job: string;
  /** Shown when nothing is being marked. */
  summary?: string;
}

export function MarkingStatus({ marking, job, summary }: Props): JSX.Element {
  return (
    <>
      <div class="marks-status">
        <p role="status">
          {marking?.stage === "marking"
            ? "Marking…"
            : marking?.stage === "broken"
              ? marking.message
              : summary}
        </p>
        {marking?.stage === "marking" && (
          <>
            <progress aria-label="Marked so far" value={marking.done} max={marking.total || 1} />
            <span class="label">
              {marking.total !== undefined && `${marking.done} of ${count(marking.total, job)}`}
            </span>
            <button type="button" class="button" ref={handOnFocus} onClick={marking.cancel}>
              Cancel
            </button>
          </>
        )}
        {marking?.stage === "broken" && (
          <button type="button" class="button" ref={handOnFocus} onClick={marking.retry}>
            Mark again
          </button>
        )}
      </div>
      {marking?.stage === "marking" && <CompilerProgress onCancel={marking.cancel} />}
    </>
  );
}
