/** How far a pane must be scrolled to show a stretch of its content. All in heights of the pane. */
export function scrolledToShow(scrolled: number, top: number, bottom: number): number {
  return top >= scrolled && bottom <= scrolled + 1
    ? scrolled
    : Math.min(top, (top + bottom - 1) / 2);
}

/** Scrolls a pane, and never the page, that far. */
export function reveal(pane: HTMLElement, top: number, bottom: number): void {
  const scrolled = pane.scrollTop / pane.clientHeight;
  const wanted = scrolledToShow(scrolled, top, bottom);
  if (wanted !== scrolled) pane.scrollTop = wanted * pane.clientHeight;
}

/** Scrolls the page to show an element. Of one that is a little too tall, the foot is shown. */
export function scrollToFoot(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: "end" });
}
