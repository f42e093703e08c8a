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
