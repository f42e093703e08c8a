/** Makes a puzzle out of a right answer. What is here knows the order, and is never sent to a reader. */
import { seededRandom } from "../../../../trace/random.ts";
import type { Frame, Puzzle } from "./puzzle.ts";
import { bracesIn, statementsIn, type Statement } from "./statements.ts";

export interface Distractor {
  text: string;
  /** The index in the order of the line that it could be taken for. */
  insteadOf: number;
}

export interface Cut extends Frame {
  order: string[];
  distractors: Distractor[];
}

const MOST_DRAWN = 3;

/** An answer may need a header that its starter lacks. That is no part of the puzzle. */
const isOwnCode = ({ text }: Statement): boolean => !/^(#\s*include|import|using)\b/.test(text);

/** The statements from the first that differs from the starter to the last, in whole blocks. */
export function changedStatements(answer: string, starter: string): Statement[] {
  const [own, given] = [answer, starter].map((source) => statementsIn(source).filter(isOwnCode));
  const shared = Math.min(own.length, given.length);
  let [head, tail] = [0, 0];
  while (head < shared && own[head].text === given[head].text) head++;
  while (head + tail < shared && own.at(-1 - tail)?.text === given.at(-1 - tail)?.text) tail++;
  for (;;) {
    const changed = own.slice(head, own.length - tail);
    const { open, least } = bracesIn(changed.map(({ text }) => text).join("\n"));
    if (least < 0 && head > 0) head--;
    else if (open > 0 && tail > 0) tail--;
    else return changed;
  }
}

/** `gap` is one or more of the answer's statements. */
export function frameOf(answer: string, gap: Statement[]): Frame {
  const lines = answer.split("\n");
  return {
    before: lines.slice(0, gap[0].from),
    after: lines.slice(gap[gap.length - 1].to),
    indent: /\{\n+([ \t]+)\S/.exec(answer)?.[1] ?? "  ",
  };
}

/** From the known mistakes that are the right order with just one line changed. */
export function drawDistractors(order: string[], mistakes: string[]): Distractor[] {
  const shapeOf = (text: string): string => Object.values(bracesIn(text)).join();
  const found = mistakes.flatMap((mistake) => {
    const lines = statementsIn(mistake).map(({ text }) => text);
    return lines.slice(order.length - 1).flatMap((_, start): Distractor[] => {
      const differing = [...order.keys()].filter((at) => order[at] !== lines[start + at]);
      const [insteadOf] = differing;
      const text = lines[start + insteadOf];
      if (differing.length !== 1 || order.includes(text)) return [];
      // A mistake that only leaves out the first line or the last matches too, one line off.
      const isEdge = insteadOf === 0 || insteadOf === order.length - 1;
      if (isEdge && text.slice(0, 3) !== order[insteadOf].slice(0, 3)) return [];
      return shapeOf(text) === shapeOf(order[insteadOf]) ? [{ text, insteadOf }] : [];
    });
  });
  return [...new Map(found.map((each) => [each.text, each])).values()].slice(0, MOST_DRAWN);
}

/**
 * The lines are sorted before they are shuffled, since a shuffle whose seed is known can be undone.
 * It is done again if the lines, read from the top, would be the answer.
 */
export function shuffled({ order, distractors, ...frame }: Cut, seed: string): Puzzle {
  const random = seededRandom([...seed].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) | 0, 0));
  const sorted = [...order, ...distractors.map(({ text }) => text)].sort();
  const distinct = [...new Set(sorted)];
  const answer = [...new Set(order)];
  for (;;) {
    const ranks = new Map(distinct.map((line) => [line, random()]));
    const lines = sorted.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
    const read = [...new Set(lines)].filter((line) => answer.includes(line));
    if (answer.length < 2 || read.some((line, at) => line !== answer[at]))
      return { ...frame, lines, needed: order.length };
  }
}
