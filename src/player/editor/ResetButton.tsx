import type { JSX } from "preact";
import type { Draft } from "./use-draft.ts";

interface Props {
  draft: Draft;
  onReset: () => void;
  onUndo?: () => void;
}

/** One button for a reset and for taking it back, so that the focus has somewhere to stay. */
export function ResetButton({ draft, onReset, onUndo }: Props): JSX.Element | null {
  const { isEdited, reset, undoReset } = draft;
  if (!isEdited && !undoReset) return null;
  const act = (): void => {
    (isEdited ? reset : undoReset)?.();
    (isEdited ? onReset : onUndo)?.();
  };
  return (
    <button
      type="button"
      class="button quiet"
      title={isEdited ? "Go back to the lesson's own code" : "Bring your changes back"}
      onClick={act}
    >
      {isEdited ? "Reset" : "Undo reset"}
    </button>
  );
}
