/** Pieces in order, in as few groups of at most `most` as can be, and those as even as can be. */
export function shareOut<Piece extends { size: number }>(pieces: Piece[], most: number): Piece[][] {
  const fill = (limit: number): Piece[][] => {
    const groups: Piece[][] = [];
    let used = Infinity;
    for (const piece of pieces) {
      used += piece.size;
      if (used > limit) {
        groups.push([]);
        used = piece.size;
      }
      groups.at(-1)?.push(piece);
    }
    return groups;
  };
  const fewest = fill(most).length;
  let limit = most;
  while (limit > 1 && fill(limit - 1).length === fewest) limit--;
  return fill(limit);
}
