function allThere(
  coats: number[],
  tickets: number[],
): boolean {
  let matches = 0;
  for (const ticket of tickets) {
    for (const coat of coats) {
      if (coat === ticket) matches++;
    }
  }
  return matches === tickets.length;
}
