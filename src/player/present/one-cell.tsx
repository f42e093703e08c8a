import { moveWithin } from "./moves.ts";
import { Projector } from "./projector.tsx";
import { isInLesson, presentLesson } from "./lesson-start.ts";

/** Presents a cell step by step. Past either end of it, the clicker goes on through its lesson. */
export function toggleCell(cell: HTMLElement): void {
  if (Projector.current) return Projector.current.close();
  const { scrollY } = window;
  const focused = document.activeElement;
  const projector = Projector.open();
  projector.presentation = {
    async move({ direction }) {
      if (await moveWithin(cell, { direction, by: "step" }, projector)) return;
      if (isInLesson(cell)) presentLesson({ cell, direction });
    },
    end() {
      scrollTo({ top: scrollY, behavior: "instant" });
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    },
  };
  projector.setControls(
    isInLesson(cell) && (
      <button type="button" class="button quiet" onClick={() => presentLesson({ cell })}>
        Present the lesson from here
      </button>
    ),
  );
  projector.show(cell);
}
