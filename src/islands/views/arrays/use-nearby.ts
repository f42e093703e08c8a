import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "../view.ts";

/** In rem: a line of boxes, so that what scrolls into view is there already. */
const MARGIN = 3.5;

/** Tells what is in or near the scrolled part of the pane. Only a large picture needs to ask. */
export function useNearby(
  root: RefObject<HTMLElement>,
  size: Size,
  isLarge: boolean,
): (spot: { y: number }) => boolean {
  const [top, setTop] = useState(0);
  // A picture with no height of its own does not fill the pane. One that is built has no script.
  const isCut = isLarge && size.height > 0 && !import.meta.env.SSR;
  useLayoutEffect(() => {
    const pane = root.current?.parentElement;
    if (!isCut || !pane) return;
    const follow = (): void => setTop((size.height * pane.scrollTop) / (pane.clientHeight || 1));
    follow();
    pane.addEventListener("scroll", follow);
    return () => pane.removeEventListener("scroll", follow);
  }, [isCut, size.height]);
  return ({ y }) => !isCut || (y > top - MARGIN && y < top + size.height + MARGIN);
}
