// Present is loaded only when it is used.

export function tellNotLoaded(): void {
  alert("Present did not load. Check your connection, then reload.");
}

/** Fills the screen with one cell, or ends Present if it is under way. */
export function togglePresenting(cell: HTMLElement): void {
  import("./one-cell.tsx").then((module) => module.toggleCell(cell), tellNotLoaded);
}
