function sortGroups(a: number[], gap: number): void {
  for (let start = 0; start < gap; start++) {
    for (let i = start + gap; i < a.length; i += gap) {
      for (
        let j = i;
        j >= gap && a[j - gap] > a[j];
        j -= gap
      ) {
        [a[j], a[j - gap]] = [a[j - gap], a[j]];
      }
    }
  }
}
