/**
 * Scrolls a pane, and never the page, so that a stretch of its content is in view. `top` and
 * `bottom` are measured from the top of the content, in heights of the pane.
 */
export function reveal(pane: HTMLElement, top: number, bottom: number): void {
  const scrolled = pane.scrollTop / pane.clientHeight;
  if (top >= scrolled && bottom <= scrolled + 1) return;
  pane.scrollTop = Math.min(top, (top + bottom - 1) / 2) * pane.clientHeight;
}
