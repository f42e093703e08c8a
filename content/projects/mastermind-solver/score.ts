// score("AB", "BC") is "1 and 0": both counts in one
// string, so that === can compare two scores. It is the
// game's own function. You wrote yours in Mastermind.
export { score } from "stepbook/mastermind";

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
