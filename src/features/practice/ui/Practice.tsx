import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { practiceResults } from "../records.ts";
import { useLazy } from "../../../ui/use-lazy.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useSaved } from "../../../ui/use-saved.ts";
import type { PracticeProps } from "./types.ts";
import "./practice.css";

/** An empty table until the reader starts, since dealing a round takes the sandbox. */
export function Practice(props: PracticeProps): JSX.Element {
  const [starts, setStarts] = useState(false);
  const { module, failed } = useLazy(() => import("./Rounds.tsx"), starts);
  const [best, save] = useSaved(practiceResults, props.id);
  return (
    <div
      class="practice-body no-print"
      data-task={props.task}
      data-wraps={props.size > 8 || undefined}
    >
      {best && (
        <p class="practice-done">
          <Icon name="check" /> Done
        </p>
      )}
      {module ? (
        <module.Rounds
          {...props}
          onFinish={(result) => {
            // Saving even the same result tells an embed that this reader has earned it.
            save(!best || result.mistakes < best.mistakes ? result : best);
          }}
        />
      ) : (
        <div class="practice-start">
          <button type="button" class="button primary needs-script" onClick={() => setStarts(true)}>
            <Icon name="play" /> Start
          </button>
          <p role="status">
            {failed
              ? "The task did not load. Check your connection, then reload."
              : "Every round deals new values."}
          </p>
        </div>
      )}
    </div>
  );
}
