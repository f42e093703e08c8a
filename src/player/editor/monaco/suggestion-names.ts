/**
 * Monaco's name for a suggestion leaves out the type that it shows beside it. Without that name, a
 * screen reader gets the row's own text.
 */
export function nameSuggestionsByText(host: HTMLElement): { dispose(): void } {
  const changes = new MutationObserver(() => {
    for (const row of host.querySelectorAll(".suggest-widget .monaco-list-row[aria-label]")) {
      row.removeAttribute("aria-label");
    }
  });
  changes.observe(host, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
  return { dispose: () => changes.disconnect() };
}
