// CSS shows one of a listing's two panes. This keeps the tabs' states in step, and copies.
import { onLanguageChange, readerLanguage } from "../../../ui/language.ts";

const tabs = [...document.querySelectorAll<HTMLElement>(".listing [role=tab]")];
const listingOf = (tab: HTMLElement) => tab.closest<HTMLElement>("[data-opens]")!.dataset;

function markTabs(): void {
  for (const tab of tabs) {
    const { opens, chosen = readerLanguage() === "cpp" ? "cpp" : opens } = listingOf(tab);
    tab.ariaSelected = String(tab.dataset.choice === chosen);
    tab.tabIndex = tab.dataset.choice === chosen ? 0 : -1;
  }
}

function choose(tab: HTMLElement): void {
  listingOf(tab).chosen = tab.dataset.choice;
  markTabs();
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
onLanguageChange(markTabs);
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
