/**
 * A lab arrives as plain HTML and fetches its script when the reader first reaches for it.
 * Whatever they do in the meantime is held back, and done again once the lab can answer.
 */
import { editedCells } from "../../storage/kinds.ts";
import { pageStore } from "../ui/page-store.ts";
import { OWN_SORT_ID } from "./own-sort.ts";

const APPROACHES = ["pointerover", "focusin", "click", "input", "change"];

export function wakeOnUse(root: HTMLElement): void {
  const held: (() => void)[] = [];
  const asleep = new AbortController();
  let isWaking = false;

  async function wake(): Promise<void> {
    if (isWaking) return;
    isWaking = true;
    try {
      const { mountLab } = await import("./mount.tsx");
      asleep.abort();
      mountLab(root);
      for (const action of held) {
        action();
        // Each action must find the page as the one before left it.
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch {
      root.previousElementSibling?.removeAttribute("hidden");
    } finally {
      root.inert = false;
    }
  }

  function hold(event: Event): void {
    const control = (event.target as Element).closest("button, input, select, textarea");
    if (!(control instanceof HTMLElement)) return;
    const isPressed = control.matches("button, textarea, [type=checkbox]");
    if (isPressed && event.type === "click") {
      event.preventDefault();
      held.push(() => control.click());
    } else if (!isPressed && "value" in control && /input|change/.test(event.type)) {
      const { value } = control;
      held.push(() => {
        control.value = value;
        control.dispatchEvent(new Event(event.type, { bubbles: true }));
      });
    }
  }

  for (const type of APPROACHES) {
    const listener = (event: Event): void => {
      hold(event);
      void wake();
    };
    root.addEventListener(type, listener, { signal: asleep.signal });
  }

  // The built page shows the starter. A saved sort must replace it before anything is pressed.
  if (root.querySelector("textarea") && pageStore().get(editedCells, OWN_SORT_ID)) {
    root.inert = true;
    void wake();
  }
}
