import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function sortWords(words: DynamicArray<string>): void {
  const rest = words.copy();
  while (words.size > 0) words.pop();
  while (rest.size > 0) {
    const word = rest.pop();
    let at = 0;
    while (at < words.size) {
      const other = words.get(at);
      const longer = other.length - word.length;
      if (longer > 0 || (longer === 0 && other > word))
        break;
      at++;
    }
    words.insert(at, word);
  }
  rest.dispose();
}
