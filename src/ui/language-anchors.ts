import { linkedElement, unfold } from "./folds.ts";
import { isInOtherLanguage, onLanguageChange } from "./language.ts";

/** The versions of a cell or a heading share a `data-anchor`. The one on show has it as its id. */
function moveAnchors(): void {
  for (const version of document.querySelectorAll<HTMLElement>("[data-anchor]")) {
    if (isInOtherLanguage(version)) version.removeAttribute("id");
    else version.id = version.dataset.anchor ?? "";
  }
}

/** A link to what only the other language has leads to where that would be. */
function goToTarget(): void {
  let place: Element | null = linkedElement();
  while (place && isInOtherLanguage(place)) place = place.nextElementSibling ?? place.parentElement;
  if (place) unfold(place);
  place?.scrollIntoView({ behavior: "instant" });
}

export function keepAnchorsOnShow(): void {
  const built = linkedElement();
  const wasHidden = built !== null && isInOtherLanguage(built);
  moveAnchors();
  // After a reload, or Back, the browser puts the reader where they were.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (wasHidden && arrival?.type === "navigate") goToTarget();
  onLanguageChange(moveAnchors);
  addEventListener("hashchange", () => {
    const wanted = linkedElement();
    if (wanted && isInOtherLanguage(wanted)) goToTarget();
  });
}
