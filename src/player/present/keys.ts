/** By `idea` a lesson moves as a lecturer would. By `step` a cell makes its own smallest move. */
export interface Move {
  direction: 1 | -1;
  by: "idea" | "step";
}

/** A clicker sends Page Down and Page Up, or the right and left arrows. */
const MOVES: Record<string, Move | undefined> = {
  PageDown: { direction: 1, by: "idea" },
  ArrowRight: { direction: 1, by: "idea" },
  ArrowDown: { direction: 1, by: "step" },
  PageUp: { direction: -1, by: "idea" },
  ArrowLeft: { direction: -1, by: "idea" },
  ArrowUp: { direction: -1, by: "step" },
};

function usesArrows(target: Element): boolean {
  const field = target.closest<HTMLInputElement>("input:not([type=range], .game-input)");
  // A program that asks for a line takes the focus, which must not stop a clicker.
  return field
    ? field.value !== ""
    : target.closest("textarea, select, .editor, [popover]") !== null;
}

/** Undefined for a key that something else on the screen has a use for. */
export function moveOf(event: KeyboardEvent): Move | undefined {
  const target = event.target as Element;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  if (target.ownerDocument.querySelector("dialog[open], .suggest-widget.visible")) return undefined;
  return event.key.startsWith("Arrow") && usesArrows(target) ? undefined : MOVES[event.key];
}

const openLayer = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>("dialog[open], :popover-open")].at(-1);

/** Whether Escape has something nearer than Present to act on. */
export const isEscapeTaken = (): boolean =>
  Boolean(openLayer() ?? document.activeElement?.closest(".editor"));

/** Escape closes a menu, a dialog or the editor's suggestions. With none of them it calls `leave`. */
export function handleEscape(leave: () => void, signal: AbortSignal): void {
  let isRepeated = false;
  // As it bubbles, since the editor stops an Escape that it has used.
  const onEscape = (event: KeyboardEvent): void => {
    // Monaco prevents the default of every Escape, used or not.
    const isUsed = event.defaultPrevented && !(event.target as Element).closest(".editor");
    if (event.key !== "Escape" || isUsed) return;
    // Otherwise a browser that has lent us the key may still leave full screen.
    event.preventDefault();
    const layer = openLayer();
    if (layer instanceof HTMLDialogElement) layer.close();
    else if (layer) layer.hidePopover();
    // Escape and then Tab is the way out of the editor.
    else if (isRepeated || !isEscapeTaken()) leave();
    else isRepeated = true;
  };
  const onAnyKey = ({ key }: KeyboardEvent): void => void (isRepeated &&= key === "Escape");
  addEventListener("keydown", onEscape, { signal });
  addEventListener("keydown", onAnyKey, { signal, capture: true });
}
