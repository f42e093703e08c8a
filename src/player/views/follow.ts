const MARGIN = 24;

function shortfall(start: number, end: number, from: number, to: number): number {
  if (start >= from && end <= to) return 0;
  return Math.min(start - from - MARGIN, Math.max(0, end - to + MARGIN));
}

/**
 * Scrolls the pane, and never the page, just far enough to show what this step touched.
 * `selectors` find that, most pressing first.
 */
export function follow(pane: HTMLElement, selectors: string[]): void {
  const [busy] = selectors.flatMap((selector) => [...pane.querySelectorAll(selector)].slice(-1));
  if (!busy) return;
  const [inner, outer] = [busy.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollBy(
    shortfall(inner.left, inner.right, outer.left, outer.right),
    shortfall(inner.top, inner.bottom, outer.top, outer.bottom),
  );
}
