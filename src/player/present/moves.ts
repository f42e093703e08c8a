/**
 * How a cell answers a clicker. A player moves through its run. A button marked `data-reveal` shows
 * the next part of a cell, and then drops the mark. One marked `data-present` makes a move of which
 * there may be no end, such as a push, so it is pressed only by step.
 */
import { isInOtherLanguage } from "../../ui/language.ts";
import type { Playback } from "../playback.ts";
import type { Move } from "./keys.ts";
import { playbackIn } from "./playbacks.ts";
import type { Projector } from "./projector.tsx";
import { stopsIn } from "./stops.ts";

const LOADING = "astro-island[ssr], .cell-waiting";
/** In milliseconds. After this, a cell that will not load is passed. */
const LONGEST_WAIT = 3000;
const SPENT = ":disabled, [aria-disabled=true], [data-spent]";
/** Text that may be too long for the screen, and is then shown a part at a time. */
const LONG_TEXT = ".exercise-brief, .editor:not(.fill) .editor-stand-in, .predict > .code";

/** Waits for a cell to load, and to draw what was last done to it. */
async function whenReady(cell: HTMLElement): Promise<void> {
  const loading = () =>
    [...cell.querySelectorAll(LOADING)].filter((part) => !isInOtherLanguage(part));
  // An island that waits to be wanted takes this as its sign.
  for (const part of loading()) part.dispatchEvent(new Event("pointerover", { bubbles: true }));
  const deadline = performance.now() + LONGEST_WAIT;
  do await new Promise((done) => setTimeout(done));
  while (loading().length > 0 && performance.now() < deadline);
}

/** Those whose last move came to nothing, as it does while edited code has yet to run. */
const stalled = new WeakSet<Playback>();

function movePlayer(playback: Playback, { direction, by }: Move): boolean {
  const [from, trace] = [playback.step.value, playback.trace.value];
  if (!trace || from === (direction > 0 ? playback.lastStep.value : 0)) return false;
  if (by === "idea") {
    const stops = stopsIn(trace);
    const to = direction > 0 ? stops.find((at) => at > from) : stops.findLast((at) => at < from);
    // The last step's own sentence has the result.
    playback.seek(to ?? 0, to !== trace.steps);
  } else if (direction > 0 && playback.barrier?.step === from) playback.seek(from + 1);
  else playback.move(direction);

  const wasStalled = stalled.delete(playback);
  if (playback.step.value !== from) return true;
  // Code that does not compile never runs, and must not hold the clicker.
  if (!wasStalled) stalled.add(playback);
  return !wasStalled;
}

function buttonFor(cell: HTMLElement, { direction, by }: Move): HTMLElement | undefined {
  const way = direction > 0 ? "forward" : "back";
  const marks =
    by === "idea" ? `[data-reveal=${way}]` : `[data-reveal=${way}], [data-present=${way}]`;
  const button = [...cell.querySelectorAll<HTMLElement>(marks)].at(-1);
  return button?.matches(SPENT) ? undefined : button;
}

function scrollText(cell: HTMLElement, { direction, by }: Move): boolean {
  if (by === "step") return false;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const panes = [cell, ...cell.querySelectorAll(LONG_TEXT)].filter((pane) => {
    const below = pane.scrollHeight - pane.clientHeight - pane.scrollTop;
    // Less than this is only padding.
    return (direction > 0 ? below : pane.scrollTop) > 0.75 * rem;
  });
  return panes
    .map((pane) => {
      const before = pane.scrollTop;
      pane.scrollBy({ top: direction * 0.85 * pane.clientHeight, behavior: "instant" });
      return pane.scrollTop !== before;
    })
    .includes(true);
}

/** False if the cell has no more to show in that direction. */
export async function moveWithin(
  cell: HTMLElement,
  move: Move,
  projector: Projector,
): Promise<boolean> {
  await whenReady(cell);
  if (move.direction > 0 && scrollText(cell, move)) return true;
  const playback = playbackIn(cell);
  if (playback && movePlayer(playback, move)) return true;
  const button = buttonFor(cell, move);
  if (!button) return move.direction < 0 && scrollText(cell, move);
  const reveals = button.hasAttribute("data-reveal");
  button.click();
  if (!reveals) button.scrollIntoView({ block: "nearest" });
  else await whenReady(cell).then(() => projector.refit());
  return true;
}
