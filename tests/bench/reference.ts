/** An insertion sort of reversed numbers, in the old JavaScript that js-interpreter knows too. */
export const referenceProgram = (length: number): string => `function sort(a) {
  for (var i = 1; i < a.length; i++) {
    var key = a[i];
    var j = i - 1;
    while (j >= 0 && a[j] > key) {
      a[j + 1] = a[j];
      j--;
    }
    a[j + 1] = key;
  }
}
var numbers = [];
for (var n = ${length}; n > 0; n--) numbers.push(n);
sort(numbers);`;
