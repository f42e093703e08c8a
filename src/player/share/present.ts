import { fitType } from "./fit-type.ts";
import "./present.css";

/** A clicker sends Page Down and Page Up, or the arrows. */
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
const HAS_OWN_KEYS =
  "input:not([type=range], .game-input), textarea, select, .editor, [popover], dialog";

let leave: (() => void) | undefined;

/**
 * Fills the screen with an element, in large type, until Escape; or ends that if it is under way.
 * The keys press the element's last `data-present="forward"` and `data-present="back"` buttons.
 */
export function togglePresenting(element: HTMLElement): void {
  if (leave) return leave();
  const page = document.documentElement;
  const { scrollY } = window;
  const focused = document.activeElement;
  const others = everythingBut(element);
  const ended = new AbortController();
  const { signal } = ended;
  const exit = Object.assign(document.createElement("button"), {
    type: "button",
    className: "button quiet present-exit",
    textContent: "Stop presenting",
    onclick: () => leave?.(),
  });

  leave = (): void => {
    leave = undefined;
    ended.abort();
    exit.remove();
    for (const other of others) other.inert = false;
    page.classList.remove("is-presenting");
    element.classList.remove("presented");
    const goBack = (): void => {
      scrollTo({ top: scrollY, behavior: "instant" });
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    };
    if (document.fullscreenElement) void document.exitFullscreen().then(goBack);
    else goBack();
  };

  for (const other of others) other.inert = true;
  page.classList.add("is-presenting");
  element.classList.add("presented");
  element.append(exit);
  fitType(element, signal);
  if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
  (element.querySelector<HTMLElement>(".game-input") ?? element).focus({ preventScroll: true });
  // Where this is refused, as on an iPhone or in a frame, the element still fills the window.
  page.requestFullscreen?.().catch(() => undefined);

  const onFullscreen = (): void => void (document.fullscreenElement ?? leave?.());
  document.addEventListener("fullscreenchange", onFullscreen, { signal });
  addEventListener("keydown", (event) => onKey(element, event), { signal, capture: true });
  const removal = new MutationObserver(() => element.isConnected || leave?.());
  removal.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => removal.disconnect());
}

function onKey(element: HTMLElement, event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isBusy = (event.target as Element).closest(HAS_OWN_KEYS) !== null;
  if (event.key === "Escape" && !document.querySelector(":popover-open, dialog[open]")) leave?.();
  // The clicker goes on working when the focus has been left in a field.
  if (isBusy && !event.key.startsWith("Page")) return;
  const way = FORWARD.includes(event.key) ? "forward" : BACK.includes(event.key) && "back";
  const button = way && [...element.querySelectorAll<HTMLElement>(`[data-present=${way}]`)].at(-1);
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  button.click();
  button.scrollIntoView({ block: "nearest" });
}

function everythingBut(element: HTMLElement): HTMLElement[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  const siblings = [...parent.children].filter(
    (child): child is HTMLElement =>
      child instanceof HTMLElement && child !== element && !child.inert,
  );
  return [...siblings, ...everythingBut(parent)];
}
