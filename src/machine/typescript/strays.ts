/** An index that its array or string does not have. The language allows it, so it is a warning. */
import type { Flow } from "./compile/flow.ts";

export interface Stray {
  site: number;
  index: number;
  /** Of the array or string, before any write. */
  length: number;
  isWrite: boolean;
  /** Absent in a run that is not recorded. */
  step?: number;
}

/** From the sandbox's list. A run that is not recorded watches only its reads, which is cheap. */
export function firstMiss(misses: string, flows: Flow[]): Stray | undefined {
  return (JSON.parse(misses) as string[])
    .map((miss) => miss.split(" ").map(Number))
    .map(([site, index, length]) => ({ site, index, length, isWrite: false }))
    .find(({ site }) => !flows[site].isGuarded);
}

/** `base` is what stands before the bracket. */
export function explainStray({ index, length, isWrite }: Stray, base: string): string {
  const access = `\`${base}[${index}]\``;
  let effect = "reading it gives `undefined`";
  if (isWrite) {
    const grows = Number.isInteger(index) && index >= 0;
    effect = grows ? "writing there makes it longer" : "writing there changes no element";
  }
  if (!Number.isInteger(index)) {
    const advice = Number.isFinite(index) ? " `Math.floor` rounds a number down." : "";
    return `${access} has an index that is not a whole number, so ${effect}.${advice}`;
  }
  if (length === 0) return `${access} is outside \`${base}\`, which is empty, so ${effect}.`;
  const place =
    index < 0
      ? `before the start of \`${base}\`, whose first index is 0`
      : `past the end of \`${base}\`, whose last index is ${length - 1}`;
  return `${access} is ${place}, so ${effect}.`;
}
