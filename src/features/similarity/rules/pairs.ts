/**
 * Ranks a class's answers to one exercise by the unusual code that they share. Answers that are one
 * program are compared once, and each keeps only its closest few, so memory grows with the class
 * and not with its square.
 */
import type { LanguageName } from "../../../machine/request.ts";
import { countOf, fingerprinter, gramsOf, without } from "./fingerprints.ts";
import type { Fingerprint, OwnCode } from "./fingerprints.ts";
import { overlapOf, type Overlap } from "./passages.ts";

/** Of a student's own: about five lines. Below that, honest answers are often the same. */
export const FEWEST_TOKENS = 50;
export const MOST_CHARACTERS = 50_000;
export const MOST_PAIRS = 100;
const CLOSEST = 3;
/** Of the shorter answer's own code, by weight. */
const LEAST_SHARE = 1 / 3;
/** In a tiny class, "most" could be a few friends. */
const FEWEST_FOR_COMMON = 6;

export interface Answer {
  name: string;
  code: string;
}

export interface Side extends Answer, Overlap {
  /** Others whose answer is this same program. */
  alike: string[];
}

export interface Pair {
  /** Whether they differ only in what is ignored. Then the first side lists all who are `alike`. */
  isSame: boolean;
  sides: [Side, Side];
}

export interface Comparison {
  /** The most telling first. */
  pairs: Pair[];
  /** How many more there are, past `MOST_PAIRS`. */
  unlisted: number;
  compared: number;
  /** The names of those left out. */
  tooShort: string[];
  tooLong: string[];
}

interface Program {
  answers: Answer[];
  /** Of the first two answers, which are all that can be shown. */
  own: OwnCode[];
  grams: number[];
}

interface Match {
  left: Program;
  right: Program;
  rank: number;
}

function tally(
  programs: { grams: number[] }[],
  votes: (at: number) => number,
): Map<number, number> {
  const counts = new Map<number, number>();
  for (const [at, { grams }] of programs.entries())
    for (const gram of grams) counts.set(gram, (counts.get(gram) ?? 0) + votes(at));
  return counts;
}

function programsOf(answers: Answer[], given: string[], language: LanguageName): Program[] {
  const fingerprintOf = fingerprinter(language);
  const known = new Set(given.flatMap((code) => gramsOf(fingerprintOf(code))));
  const distinct = new Map<string, { answers: Answer[]; wholes: Fingerprint[]; grams: number[] }>();
  for (const answer of answers) {
    const whole = fingerprintOf(answer.code);
    const grams = gramsOf(whole).sort((a, b) => a - b);
    const key = grams.join();
    const same = distinct.get(key) ?? { answers: [], wholes: [], grams };
    distinct.set(key, same);
    if (same.answers.push(answer) <= 2) same.wholes.push(whole);
  }
  // A program counts once here, or enough copies would make it common.
  const all = [...distinct.values()];
  const counts = tally(all, () => 1);
  const most = Math.max(all.length / 2, FEWEST_FOR_COMMON - 1);
  const isLeftOut = (gram: number) => known.has(gram) || counts.get(gram)! > most;
  return all.map(({ answers, wholes }) => {
    const own = wholes.map((whole) => without(whole, isLeftOut));
    return { answers, own, grams: gramsOf(own[0]) };
  });
}

/** A k-gram weighs more the fewer have it. A pair ranks by the weight it shares, and by its share. */
function matchesAmong(programs: Program[], students: number): Match[] {
  const counts = tally(programs, (at) => programs[at].answers.length);
  const weightOf = (gram: number) => Math.log(students / Math.max(1, counts.get(gram)! - 1));
  const totals = programs.map(({ grams }) => grams.reduce((sum, gram) => sum + weightOf(gram), 0));
  const holders = new Map([...counts.keys()].map((gram) => [gram, [] as number[]]));
  programs.forEach(({ grams }, at) => grams.forEach((gram) => holders.get(gram)!.push(at)));

  const matches = new Map<string, Match>();
  const shared = new Float64Array(programs.length);
  for (const [at, { grams, answers }] of programs.entries()) {
    shared.fill(0);
    for (const gram of grams) {
      const weight = weightOf(gram);
      for (const other of holders.get(gram)!) shared[other] += weight;
    }
    const shareWith = (other: number) => shared[other] / Math.min(totals[at], totals[other]);
    const rankWith = (other: number) => shared[other] * shareWith(other);
    const closest = [...programs.keys()]
      .filter((other) => other !== at && shareWith(other) >= LEAST_SHARE)
      .sort((a, b) => rankWith(b) - rankWith(a))
      .slice(0, CLOSEST);
    for (const other of answers.length > 1 ? [at, ...closest] : closest) {
      const [first, second] = [Math.min(at, other), Math.max(at, other)];
      const match = { left: programs[first], right: programs[second], rank: rankWith(other) };
      matches.set(`${first} ${second}`, match);
    }
  }
  return [...matches.values()].sort((a, b) => b.rank - a.rank);
}

const namesOf = (answers: Answer[]): string[] => answers.map(({ name }) => name);

/** `given` is code that anyone may use: the starter, and what the lessons show. */
export function similarPairs(
  answers: Answer[],
  given: string[],
  language: LanguageName,
): Comparison {
  const fits = ({ code }: Answer) => code.length <= MOST_CHARACTERS;
  const all = programsOf(answers.filter(fits), given, language);
  const tells = ({ own }: Program) => countOf(own[0].isOwn) >= FEWEST_TOKENS;
  const programs = all.filter(tells);
  const matches = matchesAmong(programs, answers.length);
  const pairs = matches.slice(0, MOST_PAIRS).map(({ left, right }): Pair => {
    const isSame = left === right;
    const second = isSame ? 1 : 0;
    const [ours, theirs] = overlapOf(left.own[0], right.own[second]);
    const sides: Pair["sides"] = [
      { ...left.answers[0], ...ours, alike: namesOf(left.answers.slice(isSame ? 2 : 1)) },
      { ...right.answers[second], ...theirs, alike: isSame ? [] : namesOf(right.answers.slice(1)) },
    ];
    return { isSame, sides };
  });
  return {
    pairs,
    unlisted: matches.length - pairs.length,
    compared: programs.flatMap((program) => program.answers).length,
    tooShort: all.flatMap((program) => (tells(program) ? [] : namesOf(program.answers))),
    tooLong: namesOf(answers.filter((answer) => !fits(answer))),
  };
}
