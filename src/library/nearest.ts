/** The fewest letters to add, remove or replace, to turn one into the other. */
function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    }
    row = next;
  }
  return row[b.length];
}

/** The choice of which `typed` is probably a misspelling, if there is one. */
export function nearest(typed: string, choices: string[]): string | undefined {
  const gap = (choice: string) => distance(typed.toLowerCase(), choice.toLowerCase());
  const allowed = typed.length > 3 ? 2 : 1;
  return choices.filter((choice) => gap(choice) <= allowed).sort((a, b) => gap(a) - gap(b))[0];
}
