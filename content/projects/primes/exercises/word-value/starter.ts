function wordValue(word: string): number {
  // Your code here.
  return 0;
}

console.log(wordValue("andy"));
