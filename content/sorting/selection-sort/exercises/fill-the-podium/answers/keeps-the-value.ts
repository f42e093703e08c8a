function podium(a: number[], k: number): void {
  for (let place = 0; place < k; place++) {
    let best = -Infinity;
    let at = place;
    for (let j = place; j < a.length; j++) {
      if (a[j] >= best) {
        best = a[j];
        at = j;
      }
    }
    a[at] = a[place];
    a[place] = best;
  }
}
