import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { reveal, scrolledToShow } from "../../../ui/reveal.ts";
import type { Size } from "../view.ts";

/** In rem: a line of boxes, so that what scrolls into view is there already. */
const MARGIN = 3.5;

interface Picture {
  root: RefObject<HTMLElement>;
  /** In rem, as is `busyAt`: the height of what the step is about. */
  height: number;
  busyAt?: number;
  step: number;
}

/** Scrolls a tall picture to follow the run, and tells what is then in or near its pane. */
export function useNearby(
  { root, height, busyAt, step }: Picture,
  size: Size,
): (spot: { y: number }) => boolean {
  // Under a figure it has no height of its own, and the figure is what to keep in view.
  const scrolls = size.height > 0 && height > size.height && !import.meta.env.SSR;
  const [from, to] = [-2, 5].map((reach) => ((busyAt ?? 0) + reach) / size.height);
  const follows = scrolls && busyAt !== undefined;

  /** In heights of the pane. Known ahead of the scroll, or each seek would be drawn twice. */
  const scrolled = useRef(0);
  useMemo(() => {
    if (!follows) return;
    const wanted = scrolledToShow(scrolled.current, from, to);
    scrolled.current = Math.max(0, Math.min(height / size.height - 1, wanted));
  }, [step, size.width]);
  useLayoutEffect(() => {
    const pane = root.current?.parentElement;
    if (follows && pane) reveal(pane, from, to);
  }, [step, size.width]);

  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const pane = root.current?.parentElement;
    if (!scrolls || !pane) return;
    const keepUp = (): void => {
      const now = pane.scrollTop / (pane.clientHeight || 1);
      if (Math.abs(now - scrolled.current) * size.height < MARGIN / 8) return;
      scrolled.current = now;
      redraw({});
    };
    keepUp();
    pane.addEventListener("scroll", keepUp);
    return () => pane.removeEventListener("scroll", keepUp);
  }, [scrolls, size.height]);

  const top = scrolled.current * size.height;
  return ({ y }) => !scrolls || (y > top - MARGIN && y < top + size.height + MARGIN);
}
