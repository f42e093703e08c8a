import type { JSX } from "preact";
import { SOURCE_BYTES } from "../../machine/limits.ts";
import type { Mark, MarkedExercise } from "../../marking/mark.ts";
import { STATUS_WORDS, type Row } from "../../marking/sheet.ts";
import { StaticCode } from "../code/StaticCode.tsx";
import { useHighlighted } from "../code/use-highlighted.ts";
import "../exercise/exercise.css";
import { FailureView } from "../exercise/FailureView.tsx";
import "../exercise/panel.css";
import { Dialog } from "../ui/Dialog.tsx";
import type { ViewName } from "../views/registry.ts";

interface Props {
  row: Row;
  exercise: MarkedExercise & { view?: ViewName };
  mark: Mark;
  onClose: () => void;
}

/** One student's answer, with the failure as the student was shown it. */
export function AnswerDialog({ row, exercise, mark, onClose }: Props): JSX.Element {
  const lines = useHighlighted((mark.code ?? "").slice(0, SOURCE_BYTES).trimEnd());
  return (
    <div class="marks-answer">
      <Dialog title={exercise.title} onClose={onClose}>
        <div class="marks-head">
          <p>
            <bdi>{row.name || row.file}</bdi>: <b>{STATUS_WORDS[mark.status]}</b>. {mark.problem}
          </p>
          <button type="button" class="button" onClick={onClose}>
            Close
          </button>
        </div>
        {mark.code !== undefined && (
          <div class="cell">
            <StaticCode lines={lines} label="The student’s code" />
          </div>
        )}
        {mark.failure && (
          <div class="cell exercise-verdict">
            <div class="exercise-summary">
              <p class="exercise-headline">Fails “{mark.failure.check}”</p>
            </div>
            <FailureView failure={mark.failure} view={exercise.view} />
          </div>
        )}
      </Dialog>
    </div>
  );
}
