function allThere(
  coats: number[],
  tickets: number[],
): boolean {
  for (const ticket of tickets) {
    for (const coat of coats) {
      if (coat === ticket) return true;
    }
  }
  return false;
}
