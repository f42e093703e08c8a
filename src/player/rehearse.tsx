import { render } from "preact";
import type { View, ViewProps } from "./views/view.ts";

/** A shorter run has too little in its pictures to be late for a frame. */
const LEAST_STEPS = 1000;
/** Shares of the run. */
const PLACES = [0.5, 0.15, 0.9, 0.3];
const PAUSE_MILLISECONDS = 10;

/**
 * Draws a few steps of a finished run out of sight. A view's first full picture costs three times
 * as much as the rest, in code to compile and fonts to set up, and a reader's first seek would
 * otherwise pay for it. Returns the means to stop.
 */
export function rehearse(pane: HTMLElement, View: View, props: ViewProps): () => void {
  const { trace } = props;
  const unseen = document.createElement("div");
  unseen.className = "player-view";
  unseen.style.visibility = "hidden";

  // Drawing and layout take turns, to keep each task short.
  const tasks = (trace.outcome && trace.steps >= LEAST_STEPS ? PLACES : []).flatMap((share) => [
    () => render(<View {...props} state={trace.at(Math.floor(share * trace.steps))} />, unseen),
    () => {
      pane.append(unseen);
      unseen.getBoundingClientRect();
      unseen.remove();
    },
  ]);
  const stop = (): void => {
    clearTimeout(timer);
    // This can be called as the player begins to draw, and one render must not run inside another.
    queueMicrotask(() => render(null, unseen));
  };
  let timer = setTimeout(function next() {
    const task = tasks.shift();
    if (!task) return stop();
    task();
    timer = setTimeout(next, PAUSE_MILLISECONDS);
  }, PAUSE_MILLISECONDS);
  return stop;
}
