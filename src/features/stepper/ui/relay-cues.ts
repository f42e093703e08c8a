import { unfold } from "../../../ui/folds.ts";

export const CUE_EVENT = "stepbook:cue";

/** Hands each cue that is pressed to its cell. It waits there if the stepper has yet to hydrate. */
export function relayCues(): void {
  document.addEventListener("click", (event) => {
    const phrase = (event.target as Element).closest<HTMLAnchorElement>("a[data-cue]");
    const cell = phrase && document.getElementById(phrase.hash.slice(1));
    if (!cell || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    unfold(cell);
    cell.dataset.waitingCue = phrase.dataset.cue;
    cell.dispatchEvent(new Event(CUE_EVENT));
    // With the focus, the arrow keys carry on from there.
    cell.querySelector<HTMLElement>(".player")?.focus({ preventScroll: true });
    const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
    (cell.querySelector(".player-screen") ?? cell).scrollIntoView({ block: "nearest", behavior });
  });
}
