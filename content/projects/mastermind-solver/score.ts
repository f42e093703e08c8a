// Both counts as one string, such as "3 and 1",
// so that two scores can be compared with ===.
export function score(
  code: string,
  guess: string,
): string {
  let unmatched = code;
  let placed = 0;
  for (let i = 0; i < guess.length; i++) {
    unmatched = unmatched.replace(guess[i], "");
    if (guess[i] === code[i]) placed++;
  }
  const right = code.length - unmatched.length;
  return `${right} and ${placed}`;
}

// Every code, in alphabetical order.
export function allCodes(
  size: number,
  letters: string,
): string[] {
  if (size === 0) return [""];
  const rests = allCodes(size - 1, letters);
  return [...letters].flatMap((first) =>
    rests.map((rest) => first + rest),
  );
}
