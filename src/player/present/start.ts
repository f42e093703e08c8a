/** All that a page holds of Present until it is used. */
export const PRESENT_LESSON_EVENT = "stepbook:present-lesson";

/** A cell from which to present its lesson, and which way to leave it at once, if any. */
export interface LessonStart {
  cell: HTMLElement;
  direction?: 1 | -1;
}

export const isInLesson = (element?: Element | null): boolean =>
  Boolean(element?.closest("[data-slides]"));

export function presentLesson(detail: LessonStart): void {
  dispatchEvent(new CustomEvent(PRESENT_LESSON_EVENT, { detail }));
}

export function tellNotLoaded(): void {
  alert("Present did not load. Check your connection, then reload.");
}

/** Fills the screen with one cell, or ends Present if it is under way. */
export function togglePresenting(cell: HTMLElement): void {
  import("./one-cell.tsx").then((module) => module.toggleCell(cell), tellNotLoaded);
}
