function has(a: number[], target: number): boolean {
  for (const value of a) {
    if (value === target) return true;
  }
  return false;
}

function allThere(
  coats: number[],
  tickets: number[],
): boolean {
  for (const ticket of tickets) {
    if (!has(coats, ticket)) return false;
  }
  return true;
}
