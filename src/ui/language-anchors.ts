import { isInOtherLanguage, onLanguageChange } from "./language.ts";

/** The versions of a cell or a heading share a `data-anchor`. The one on show has it as its id. */
function moveAnchors(): void {
  for (const version of document.querySelectorAll<HTMLElement>("[data-anchor]")) {
    if (isInOtherLanguage(version)) version.removeAttribute("id");
    else version.id = version.dataset.anchor ?? "";
  }
}

function target(): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/** A link to what only the other language has leads to where that would be. */
function goToTarget(): void {
  let place: Element | null = target();
  while (place && isInOtherLanguage(place)) place = place.nextElementSibling ?? place.parentElement;
  place?.scrollIntoView({ behavior: "instant" });
}

export function keepAnchorsOnShow(): void {
  const built = target();
  const wasHidden = built !== null && isInOtherLanguage(built);
  moveAnchors();
  // After a reload, or Back, the browser puts the reader where they were.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (wasHidden && arrival?.type === "navigate") goToTarget();
  onLanguageChange(moveAnchors);
  addEventListener("hashchange", () => {
    const wanted = target();
    if (wanted && isInOtherLanguage(wanted)) goToTarget();
  });
}
