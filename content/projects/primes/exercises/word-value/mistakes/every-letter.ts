function wordValue(word: string): number {
  let sum = 0;
  for (let i = 0; i < word.length; i++) {
    sum += word.charCodeAt(i);
  }
  return sum - 194;
}
