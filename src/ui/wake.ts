/**
 * A tool arrives as plain HTML and fetches its script when the reader first reaches for it.
 * Whatever they do in the meantime is held back, and done again once the tool can answer.
 */
const APPROACHES = ["pointerover", "focusin", "click", "paste", "input", "change"];

/** The element before `root` is a hidden notice, which is shown if the script does not load. */
export function wakeOnUse(
  root: HTMLElement,
  load: () => Promise<(root: HTMLElement) => void>,
  hasSavedWork: boolean,
): void {
  const held: (() => void)[] = [];
  /** Fields whose pasted text the tool has dealt with, and which must not be given it again. */
  const pastedInto = new Set<Element>();
  const asleep = new AbortController();
  let isWaking = false;

  async function wake(): Promise<void> {
    if (isWaking) return;
    isWaking = true;
    try {
      const mount = await load();
      asleep.abort();
      mount(root);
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
    } else if (event instanceof ClipboardEvent) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const again = Object.assign(new Event("paste", { cancelable: true }), { clipboardData });
      held.push(() => control.dispatchEvent(again) || pastedInto.add(control));
    } else if (!isPressed && "value" in control && /input|change/.test(event.type)) {
      const { value } = control;
      held.push(() => {
        if (pastedInto.has(control)) return;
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

  // Saved work must replace what the built page shows before anything is pressed.
  if (hasSavedWork) {
    root.inert = true;
    void wake();
  }
}
