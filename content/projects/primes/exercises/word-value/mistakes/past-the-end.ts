function wordValue(word: string): number {
  const first = word.charCodeAt(0);
  const last = word.charCodeAt(word.length);
  return first + last - 194;
}
