/** Opens every closed `<details>` round an element, and says whether there was one. */
export function unfold(element: Element): boolean {
  const fold = element.parentElement?.closest<HTMLDetailsElement>("details:not([open])");
  if (!fold) return false;
  fold.open = true;
  unfold(fold);
  return true;
}

export function linkedElement(): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/** Newer browsers open a fold for a link into it by themselves, but older ones do not. */
export function unfoldForLinks(): void {
  const show = (): void => {
    const target = linkedElement();
    if (target && unfold(target)) target.scrollIntoView({ behavior: "instant" });
  };
  show();
  addEventListener("hashchange", show);
}
