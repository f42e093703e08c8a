/** Finds one exercise's answer in the starter of another, in either language. */

export interface Spoiler {
  /** Without comments or spacing. */
  answer: string;
  /** The same function, as its own exercise begins. */
  unfinished: string;
}

/** A function or a class, from its first line to a brace in the margin. */
const BLOCK = /^\w[^;\n]*[({,]$[^]*?^\}/gm;

const bare = (code: string): string => code.replace(/\/\/.*|\bexport |\s/g, "");

const nameOf = (block: string): string | undefined => /(\w+)(<.*?>)? *[({]/.exec(block)?.[1];

/** The longest function that a solution changes. A helper such as `swap` may be given anywhere. */
export function spoilerOf(solution: string, starter: string): Spoiler | undefined {
  const given = [...(starter.match(BLOCK) ?? [])];
  const changed = [...(solution.match(BLOCK) ?? [])].flatMap((block) => {
    const unfinished = given.find((each) => nameOf(each) === nameOf(block));
    const isChanged = unfinished && nameOf(block) !== "main" && bare(unfinished) !== bare(block);
    return isChanged ? { answer: bare(block), unfinished } : [];
  });
  return changed.sort((a, b) => b.answer.length - a.answer.length)[0];
}

export const holds = (source: string, { answer }: Spoiler): boolean =>
  bare(source).includes(answer);

const NOTE = "// This is homework, so put your own answer here first.";

export const withoutSpoiler = (source: string, { answer, unfinished }: Spoiler): string =>
  source.replace(BLOCK, (block) => (bare(block) === answer ? `${NOTE}\n${unfinished}` : block));
