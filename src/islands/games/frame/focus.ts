/** Hands the keyboard to the game that holds `inside`. */
export function focusGuess(inside: EventTarget | null, options?: FocusOptions): void {
  const game = inside instanceof Element ? inside.closest(".game") : null;
  game?.querySelector<HTMLElement>(".game-input")?.focus(options);
}

/** A click on the board, or on the space around it, hands the keyboard to the game. */
export function focusOnClick({ target }: Event): void {
  const clicked = target as Element;
  const isTextOrControl = clicked.closest("button, label, p") || !clicked.closest(".game-play");
  if (!isTextOrControl) focusGuess(target, { preventScroll: true });
}

/** Brings a refused setting into view once it has been marked: on a phone it is a screen away. */
export function focusBadSetting(inside: EventTarget | null): void {
  const form = (inside as Element).closest(".game")?.querySelector("form.game-panel");
  requestAnimationFrame(() => {
    const field = form?.querySelector("[aria-invalid=true]") ?? form?.querySelector("input");
    (field as HTMLElement | null)?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: "nearest" });
  });
}
