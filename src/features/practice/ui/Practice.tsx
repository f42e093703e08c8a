import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { practiceResults, type PracticeResult } from "../records.ts";
import { bodyOf } from "../rules/program-body.ts";
import { useLazy } from "../../../ui/use-lazy.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useSaved } from "../../../ui/use-saved.ts";
import type { PracticeProps } from "./types.ts";
import "./practice.css";

/** An empty table until the reader starts, since dealing a round takes the sandbox. */
export function Practice(props: PracticeProps): JSX.Element {
  const [starts, setStarts] = useState(false);
  const isPointers = props.task === "pointers";
  const rounds = useLazy(() => import("./Rounds.tsx"), starts && !isPointers);
  const pointers = useLazy(() => import("./pointers/PointerRounds.tsx"), starts && isPointers);
  const [best, save] = useSaved(practiceResults, props.id);
  // Saving even the same result tells an embed that this reader has earned it.
  const onFinish = (result: PracticeResult): void =>
    save(!best || result.mistakes < best.mistakes ? result : best);
  const started = isPointers
    ? pointers.module && <pointers.module.PointerRounds {...props} onFinish={onFinish} />
    : rounds.module && <rounds.module.Rounds {...props} onFinish={onFinish} />;
  const lengths = isPointers && props.programs.map(({ source }) => bodyOf(source).lines.length);
  return (
    <div
      class="practice-body no-print"
      data-task={props.task}
      data-wraps={(!isPointers && props.size > 8) || undefined}
      style={lengths ? `--lines:${Math.max(...lengths)}` : undefined}
    >
      {best && (
        <p class="practice-done">
          <Icon name="check" /> Done
        </p>
      )}
      {started ?? (
        <div class="practice-start">
          <button type="button" class="button primary needs-script" onClick={() => setStarts(true)}>
            <Icon name="play" /> Start
          </button>
          <p role="status">
            {rounds.failed || pointers.failed
              ? "The task did not load. Check your connection, then reload."
              : isPointers
                ? "Each round is a short C++ program."
                : "Every round deals new values."}
          </p>
        </div>
      )}
    </div>
  );
}
