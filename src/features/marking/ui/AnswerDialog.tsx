import type { JSX } from "preact";
import type { Mark, MarkedExercise } from "../rules/mark.ts";
import { STATUS_WORDS, type Row } from "../rules/sheet.ts";
import { AnswerCode } from "./AnswerCode.tsx";
import { FailureView } from "../../exercise/ui/index.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import type { ViewName } from "../../../player/views/registry.ts";

interface Props {
  row: Row;
  exercise: MarkedExercise & { view?: ViewName };
  mark: Mark;
  onClose: () => void;
}

/** One student's answer, with the failure as the student was shown it. */
export function AnswerDialog({ row, exercise, mark, onClose }: Props): JSX.Element {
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
        {mark.code !== undefined && <AnswerCode code={mark.code} language={mark.language} />}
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
