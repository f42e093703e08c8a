import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function comesBefore(x: string, y: string): boolean {
  if (x.length !== y.length) {
    return x.length < y.length;
  }
  return x < y;
}

// Shell sort: quick enough for thousands of words.
function sortWords(words: DynamicArray<string>): void {
  const a = words.data;
  // #region lines
  let gap = words.size;
  while (gap > 1) {
    gap = Math.floor((gap + 1) / 3);
    for (let i = gap; i < words.size; i++) {
      const word = a[i];
      let j = i;
      while (j >= gap && comesBefore(word, a[j - gap])) {
        a[j] = a[j - gap];
        j -= gap;
        // #distractor j += gap;
      }
      a[j] = word;
      // #distractor a[i] = word;
    }
  }
  // #endregion
}

const sample = new DynamicArray<string>();
for (const word of ["plant", "ox", "owl", "bee"]) {
  sample.push(word);
}
sortWords(sample);
for (let i = 0; i < sample.size; i++) {
  console.log(sample.get(i));
}
sample.dispose();
