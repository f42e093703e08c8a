/** A quiz on paper. All that decides it is in its address. */
import type { Runner } from "../../../machine/runner.ts";
import { seededRandom } from "../../../trace/random.ts";
import { drawSeed, shuffled } from "./draw.ts";
import { generate, type Generated } from "./generate.ts";
import type { PlacedIdea } from "./ideas.ts";
import { byTurns } from "./plan.ts";
import type { Template } from "./template.ts";

export interface PaperOptions {
  /** Empty until a quiz is asked for. */
  seed: string;
  chapters: string[];
  length: number;
  hasKey: boolean;
}

export interface Paper {
  /** On both the sheet and the key. Unlike the seed, it does not lead a student to the key. */
  version: number;
  questions: (Generated & { idea: PlacedIdea })[];
}

export const MOST_QUESTIONS = 30;
export const LONGEST_SEED = 40;
const USUAL_LENGTH = 10;
/** A kind with few inputs may give a question that the sheet has already. */
const TRIES_FOR_EACH = 3;

/** What an address asks for. `problems` are sentences about the parts that could not be used. */
export function readOptions(
  search: string,
  offered: string[],
): { options: PaperOptions; problems: string[] } {
  const given = new URLSearchParams(search);
  const problems: string[] = [];
  const named = given.get("chapters")?.match(/[^\s,]+/g);
  const unknown = named?.filter((id) => !offered.includes(id)) ?? [];
  if (unknown.length > 0) problems.push(`There are no questions for ${unknown.join(", ")}.`);
  const length = Number(given.get("questions") ?? USUAL_LENGTH);
  const isLength = Number.isInteger(length) && length >= 1 && length <= MOST_QUESTIONS;
  if (!isLength) problems.push(`A quiz has from 1 to ${MOST_QUESTIONS} questions.`);
  const options = {
    seed: given.get("seed")?.trim() ?? "",
    chapters: offered.filter((id) => !given.has("chapters") || named?.includes(id)),
    length: isLength ? length : USUAL_LENGTH,
    hasKey: given.get("key") !== "no",
  };
  return { options, problems };
}

export function writeOptions({ seed, chapters, length, hasKey }: PaperOptions): string {
  const key = hasKey ? "" : "&key=no";
  return `?seed=${encodeURIComponent(seed)}&chapters=${chapters.join(",")}&questions=${length}${key}`;
}

const numberOf = (seed: string): number =>
  [...seed.normalize()].reduce((sum, each) => Math.imul(sum, 131) + (each.codePointAt(0) ?? 0), 0);

/** The questions are in the book's order. There may be too few kinds for as many as were wanted. */
export async function makePaper(
  { seed, chapters, length }: PaperOptions,
  ideas: PlacedIdea[],
  templates: Template[],
  runner: Runner,
): Promise<Paper> {
  const random = seededRandom(numberOf(seed.trim()));
  const version = 100 + (drawSeed(random) % 900);
  const picked = ideas.filter((idea) => idea.isGenerated && chapters.includes(idea.chapter));
  const kinds = byTurns(shuffled(picked, random));
  const questions: Paper["questions"] = [];
  for (let turn = 0; turn < length * TRIES_FOR_EACH && questions.length < length; turn++) {
    const idea = kinds.at(turn % kinds.length);
    const template = templates.find(({ id }) => id === idea?.id);
    if (!idea || !template) continue;
    const question = await generate(template, drawSeed(random), runner);
    const drawn = JSON.stringify(question.values);
    if (!questions.some((other) => other.idea === idea && JSON.stringify(other.values) === drawn))
      questions.push({ ...question, idea });
  }
  questions.sort((a, b) => ideas.indexOf(a.idea) - ideas.indexOf(b.idea));
  return { version, questions };
}
