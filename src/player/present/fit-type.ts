/** Of the size that present.css gives. Past this, or in smaller pixels, it is better to scroll. */
const LEAST_SHARE = 0.5;
const LEAST_PIXELS = 12;
const STEP = 0.96;

/**
 * Keeps the page's type as large as lets all of an element be seen, until `signal` aborts. It grows
 * again only for a new window, or when the function returned is called, so that a reply which comes
 * and goes does not make it pulse.
 */
export function fitType(element: HTMLElement, signal: AbortSignal): () => void {
  const page = document.documentElement;
  let [size, least] = [0, 0];
  const overflows = (): boolean =>
    element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  const shrink = (): void => {
    while (size * STEP >= least && overflows()) page.style.fontSize = `${(size *= STEP)}px`;
  };
  const restart = (): void => {
    page.style.fontSize = "";
    size = parseFloat(getComputedStyle(page).fontSize);
    least = Math.max(LEAST_PIXELS, size * LEAST_SHARE);
    shrink();
  };

  let frame = 0;
  const changes = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(shrink);
  });
  changes.observe(element, { attributes: true, childList: true, subtree: true });
  // A picture has no size until it has loaded.
  element.addEventListener("load", shrink, { signal, capture: true });
  addEventListener("resize", restart, { signal });
  signal.addEventListener("abort", () => {
    changes.disconnect();
    cancelAnimationFrame(frame);
    page.style.fontSize = "";
  });
  restart();
  return restart;
}
