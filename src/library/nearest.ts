/** The fewest letters to add, remove, replace or swap with a neighbour, to turn one into the other. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 0; i < a.length; i++) {
    const [row, next] = [rows[i], [i + 1]];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? rows[i - 1][j - 1] + 1 : Infinity;
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j]), swapped));
    }
    rows.push(next);
  }
  return rows[a.length][b.length];
}

/** The choice of which `typed` is probably a misspelling, if there is one. */
export function nearest(typed: string, choices: string[]): string | undefined {
  const gap = (choice: string) => distance(typed.toLowerCase(), choice.toLowerCase());
  // Two changes to a short word make another word: "points" is no misspelling of "hints".
  const allowed = typed.length > 7 ? 2 : 1;
  return choices.filter((choice) => gap(choice) <= allowed).sort((a, b) => gap(a) - gap(b))[0];
}

/** What to tell an author who has written a name that is none of those `known`. */
export function adviseOnUnknown(typed: string, known: string[]): string {
  const meant = nearest(typed, known);
  if (meant) return `Write "${meant}".`;
  return known.length > 0 ? `Remove it, or use one of: ${known.join(", ")}.` : "Remove it.";
}
