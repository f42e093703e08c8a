/** Equal but for letter case, or for one letter added, dropped, changed or moved. */
export function isNear(typed: string, real: string): boolean {
  const shortened = (word: string) => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  const near = new Set(shortened(real.toLowerCase()));
  return typed.length < 40 && shortened(typed.toLowerCase()).some((word) => near.has(word));
}
