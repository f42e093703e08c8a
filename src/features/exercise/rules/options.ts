/** A mistake in a check, which must never be taken for one in the student's answer. */
export class CheckError extends Error {}

/** An option that is ignored would let a check promise what it does not do. */
export function requireKnown(options: object, known: readonly string[], where: string): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new CheckError(`${where} has no option "${unknown}". It takes only: ${known.join(", ")}.`);
}
