// CSS shows the language that the reader chose, or else each listing's own. This keeps
// the tabs' states in step, and copies.
import { setPreference } from "../../../ui/preferences.ts";

const tabs = [...document.querySelectorAll<HTMLElement>(".listing [role=tab]")];

function markTabs(): void {
  const { language } = document.documentElement.dataset;
  for (const tab of tabs) {
    const opens = tab.closest<HTMLElement>("[data-opens]")?.dataset.opens;
    const chosen = tab.dataset.choice === (language === "either" ? opens : language);
    tab.ariaSelected = String(chosen);
    tab.tabIndex = chosen ? 0 : -1;
  }
}

function choose(tab: HTMLElement): void {
  const before = tab.getBoundingClientRect().top;
  setPreference("language", tab.dataset.choice);
  markTabs();
  // Listings higher up change their height too, which must not move this tab from the pointer.
  scrollBy(0, tab.getBoundingClientRect().top - before);
  tab.focus({ preventScroll: true });
}

async function copy(button: HTMLElement): Promise<void> {
  const code = button.closest(".listing-pane")?.querySelector("code");
  const status = button.nextElementSibling;
  if (!code || !status) return;
  try {
    await navigator.clipboard.writeText([...code.children].map((l) => l.textContent).join("\n"));
    button.dataset.copy = "done";
    status.textContent = "Copied.";
  } catch {
    // There is no clipboard on a plain-HTTP host.
    getSelection()?.selectAllChildren(code);
    status.textContent = "The code is selected, ready for you to copy.";
  }
  setTimeout(() => (button.dataset.copy = status.textContent = ""), 2000);
}

markTabs();
for (const tab of tabs) {
  tab.addEventListener("click", () => choose(tab));
  tab.addEventListener("keydown", (event) => {
    const other = tab.nextElementSibling ?? tab.previousElementSibling;
    const isArrow = event.key === "ArrowLeft" || event.key === "ArrowRight";
    if (!isArrow || event.altKey || event.metaKey || !(other instanceof HTMLElement)) return;
    event.preventDefault();
    choose(other);
  });
}
for (const button of document.querySelectorAll<HTMLElement>(".listing [data-copy]")) {
  button.addEventListener("click", () => copy(button));
}
