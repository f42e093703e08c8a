const FAILURE = import.meta.env.DEV
  ? "Search needs the built book, which npm start serves."
  : "Search could not be loaded. Check your connection, then try again.";

const search = async (query: string) => (await import("./search-results.ts")).search(query);

/** Brings the search dialog to life. */
export function connectSearch(dialog: HTMLDialogElement): void {
  const field = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = dialog.querySelector("ul");
  if (!field || !status || !list) return;
  const invitation = status.textContent;
  let latest = 0;

  const update = async (turn: number): Promise<void> => {
    if (turn !== latest) return;
    const query = field.value.trim();
    const { items, summary } = query
      ? await search(query).catch(() => ({ items: [], summary: FAILURE }))
      : { items: [], summary: invitation };
    if (turn !== latest) return;
    list.replaceChildren(...items);
    status.textContent = summary;
  };

  // One at a time, so that Enter can wait for the last, and those overtaken are skipped.
  let searching = Promise.resolve();
  const searchAgain = (): void => {
    const turn = ++latest;
    searching = searching.then(() => update(turn));
  };
  field.addEventListener("input", searchAgain);
  const choices = () => [...list.querySelectorAll<HTMLElement>("a, button")];
  const openFirst = () => searching.then(() => dialog.open && choices()[0]?.click());
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const stops = [field, ...choices()];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) openFirst();
    // A search field would spend the first Escape on clearing itself.
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  list.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
    if (target instanceof HTMLButtonElement) {
      field.value = target.value;
      field.focus();
      searchAgain();
    }
    // A result on this very page scrolls it without loading another.
    else if (!ctrlKey && !metaKey) dialog.close();
  });
}
