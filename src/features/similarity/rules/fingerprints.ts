/** A program as its k-grams: every run of K tokens within one function. */
import type { LanguageName } from "../../../machine/request.ts";
import { declarationsIn } from "./tokens.ts";

/** About a line and a half. */
export const K = 12;

/** Stands for a k-gram that would run off its function's end, or that tells nothing. */
export const NONE = -1;

export interface Fingerprint {
  /** Of each token, in the source. */
  starts: Int32Array;
  /** The number of the k-gram that begins at each token. */
  grams: Int32Array;
}

/** Equal k-grams get equal numbers from one of these, counting from 0. */
export function fingerprinter(language: LanguageName): (source: string) => Fingerprint {
  const numbers = new Map<string, number>();
  function numberOf(texts: string[]): number {
    if (texts.length < K) return NONE;
    const key = texts.join(" ");
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  }
  return (source) => {
    const declarations = declarationsIn(source, language);
    const grams = declarations.flatMap((tokens) => {
      const texts = tokens.map(({ text }) => text);
      return texts.map((_, at) => numberOf(texts.slice(at, at + K)));
    });
    return {
      starts: Int32Array.from(declarations.flat(), ({ start }) => start),
      grams: Int32Array.from(grams),
    };
  };
}

/** For each token, 1 if it lies in a k-gram that is wanted. */
export function coveredBy({ grams }: Fingerprint, isWanted: (gram: number) => boolean): Uint8Array {
  const covered = new Uint8Array(grams.length);
  grams.forEach((gram, at) => gram !== NONE && isWanted(gram) && covered.fill(1, at, at + K));
  return covered;
}

export const countOf = (covered: Uint8Array): number =>
  covered.reduce((sum, each) => sum + each, 0);

export const gramsOf = ({ grams }: Fingerprint): number[] =>
  [...new Set(grams)].filter((gram) => gram !== NONE);

/** What is left of a program that is its writer's own. */
export interface OwnCode extends Fingerprint {
  /** 1 for each token that is. */
  isOwn: Uint8Array;
}

/** A k-gram goes too if it lies mostly in those that are left out. */
export function without(whole: Fingerprint, isLeftOut: (gram: number) => boolean): OwnCode {
  const leftOut = coveredBy(whole, isLeftOut);
  const grams = whole.grams.map((gram, at) =>
    countOf(leftOut.subarray(at, at + K)) > K / 2 ? NONE : gram,
  );
  const own = { starts: whole.starts, grams };
  return { ...own, isOwn: coveredBy(own, () => true).map((each, at) => each & ~leftOut[at]) };
}
