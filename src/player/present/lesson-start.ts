/** How a cell asks for its lesson to be presented, without loading the code that does it. */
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
