const MARGIN = 8;
/** Long enough for the pointer to cross from a term to its definition, or to pass over a term. */
const HOVER_DELAY = 250;

const termAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest("a.term") : null;

/** Below the term if there is room, and never off the side of the window. */
function place(box: HTMLElement, term: Element): void {
  const { left, top, bottom } = term.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - box.offsetWidth - MARGIN;
  const above = top - box.offsetHeight - MARGIN / 2;
  const isBelow = bottom + box.offsetHeight + MARGIN < innerHeight || above < 0;
  box.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, furthest))}px`;
  box.style.top = `${scrollY + (isBelow ? bottom + MARGIN / 2 : above)}px`;
}

/** A term shows its definition on focus, hover or tap. With Enter, or no script, it is a link. */
export function showDefinitions(): void {
  let box: HTMLElement | null | undefined;
  let timer: number | undefined;

  const show = (term: Element | null): void => {
    clearTimeout(timer);
    const next = document.getElementById(
      term?.getAttribute("aria-describedby") ?? "",
    )?.parentElement;
    if (next !== box) box?.togglePopover(false);
    box = next;
    box?.togglePopover(true);
    if (box && term) place(box, term);
  };
  const follow = ({ target }: Event): void => {
    if (target instanceof Node && box?.contains(target)) clearTimeout(timer);
    else show(termAt(target));
  };

  addEventListener("focusin", follow);
  addEventListener("pointerdown", (event) => termAt(event.target) || follow(event));
  addEventListener("pointerover", ({ pointerType, target }) => {
    if (pointerType === "touch") return;
    clearTimeout(timer);
    const term = termAt(target);
    const stays = !term && (box?.contains(target as Node) || termAt(document.activeElement));
    if (!stays && (term || box)) timer = window.setTimeout(() => show(term), HOVER_DELAY);
  });
  addEventListener("click", (event) => {
    const term = termAt(event.target);
    if (!term || event.detail === 0 || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(term);
  });
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !box) return;
    event.stopPropagation();
    event.preventDefault();
    show(null);
  };
  addEventListener("keydown", closeOnEscape, { capture: true });
  addEventListener("resize", () => show(null));
}
