function wordValue(word: string): number {
  const first = word.charCodeAt(0);
  const last = word.charCodeAt(3);
  return first + last - 194;
}
