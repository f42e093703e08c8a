// All that a page loads for its games until someone reaches for one. The board is in the HTML.
import { pageStore } from "../../../ui/page-store.ts";
import { focusOnClick } from "./frame/focus.ts";

/** Types an on-screen key into the guess, where it keeps its turn among physical keys. */
function pressKey(root: HTMLElement, key: HTMLElement): void {
  const input = root.querySelector<HTMLInputElement>(".game-input");
  if (!input) return;
  input.focus({ preventScroll: true });
  if (key.textContent === "Enter") return input.form?.requestSubmit();
  input.value = key.textContent ? input.value + key.textContent : input.value.slice(0, -1);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Holds what the player does while the game loads, and gives a function that does it again. */
function holdActions(root: HTMLElement, wake: () => void): () => void {
  const held: (() => void)[] = [];
  const holding = new AbortController();
  const hold = (event: Event): void => {
    const { target, type } = event;
    if (type === "submit" && target instanceof HTMLFormElement) {
      event.preventDefault();
      held.push(() => target.requestSubmit());
      if (target.matches(".game-entry")) target.reset();
    } else if (type === "click") {
      const button = (target as Element).closest<HTMLElement>("[type=button]:not([popovertarget])");
      if (button?.matches(".game-key")) pressKey(root, button);
      else if (button) held.push(() => button.click());
      else focusOnClick(event);
    } else if (target instanceof HTMLInputElement) {
      const { value, checked } = target;
      held.push(() => {
        if (target.type !== "file") Object.assign(target, { value, checked });
        target.dispatchEvent(new Event(type, { bubbles: true }));
      });
    }
    wake();
  };
  for (const type of ["click", "submit", "input", "change"]) {
    root.addEventListener(type, hold, { signal: holding.signal });
  }
  return () => {
    holding.abort();
    for (const action of held) action();
  };
}

function prepare(root: HTMLElement): void {
  let waking: Promise<void> | undefined;
  const wake = (): void => {
    waking ??= import("./mount.ts")
      .then(({ mount }) => mount(root))
      .then(replay, () => {
        const status = root.querySelector("[role=status]");
        status?.replaceChildren("The game could not load. Check your connection, then reload.");
      });
  };
  const replay = holdActions(root, wake);
  for (const type of ["pointerdown", "focusin", "dragenter"]) root.addEventListener(type, wake);

  const { id, ownPage } = JSON.parse(root.dataset.props ?? "{}");
  const isSaved = (key: string) => key.endsWith(`/${id}`);
  if (ownPage) {
    // In a frame, the keyboard belongs to the page around it.
    if (self === top)
      root.querySelector<HTMLElement>(".game-input")?.focus({ preventScroll: true });
    wake();
  } else if (pageStore().keys().some(isSaved)) {
    new IntersectionObserver((seen) => seen.some((at) => at.isIntersecting) && wake()).observe(
      root,
    );
  }
}

document.querySelectorAll<HTMLElement>("[data-game]").forEach(prepare);
