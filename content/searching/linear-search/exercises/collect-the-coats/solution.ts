function allThere(
  coats: number[],
  tickets: number[],
): boolean {
  for (let t = 0; t < tickets.length; t++) {
    let found = false;
    for (let c = 0; c < coats.length; c++) {
      if (coats[c] === tickets[t]) {
        found = true;
      }
    }
    if (!found) {
      return false;
    }
  }
  return true;
}

console.log(allThere([14, 3, 27, 9], [27, 14]));
