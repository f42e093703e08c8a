const byLength = new Map<number, string[]>();
const seen = new Set<string>();
for (const word of ["owl", "wren", "jay", "robin"]) {
  seen.add(word[0]);
  const words = byLength.get(word.length) ?? [];
  words.push(word);
  byLength.set(word.length, words);
}
