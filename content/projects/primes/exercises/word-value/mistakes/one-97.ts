function wordValue(word: string): number {
  const first = word.charCodeAt(0);
  const last = word.charCodeAt(word.length - 1);
  return first + last - 97;
}

console.log(wordValue("andy"));
