// Until a game has hydrated, its on-screen keys and a real keyboard both type into its text field.
// `client:replay` records that field, so keys of either kind keep their order.
import { focusGuess, focusOnClick } from "./frame/focus.ts";

function pressKey(key: Element, field: HTMLInputElement): void {
  field.focus({ preventScroll: true });
  if (key.textContent === "Enter") return field.form?.requestSubmit();
  field.value = key.textContent ? field.value + key.textContent : field.value.slice(0, -1);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

for (const cell of document.querySelectorAll<HTMLElement>("[data-game]")) {
  const field = cell.querySelector<HTMLInputElement>(".game-input");
  if (!field) continue;
  const isWaiting = () => cell.querySelector("astro-island[ssr]") !== null;
  cell.addEventListener("click", (event) => {
    if (!isWaiting()) return;
    const key = (event.target as Element).closest(".game-key");
    if (!key) return focusOnClick(event);
    event.preventDefault();
    pressKey(key, field);
  });
  field.form?.addEventListener("submit", () => isWaiting() && field.form?.reset());
  // In a frame, the keyboard belongs to the page around it.
  if ("ownPage" in cell.dataset && self === top) focusGuess(field, { preventScroll: true });
}
