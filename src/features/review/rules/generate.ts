import type { RunRequest } from "../../../machine/request.ts";
import type { Runner } from "../../../machine/runner.ts";
import { findMoment, parseMoment } from "../../../trace/moments.ts";
import { seededRandom } from "../../../trace/random.ts";
import type { Trace } from "../../../trace/trace.ts";
import { drawValues, fill, shuffled, type Random, type Values } from "./draw.ts";
import { FEWEST_CHOICES, MOST_CHOICES, wrongToOffer } from "./offer.ts";
import { read, type Reading } from "./readings.ts";
import { requestOf, type Method, type Template } from "./template.ts";

export interface GeneratedChoice {
  text: string;
  isRight: boolean;
  /** Code is between backticks, as in the prompt. */
  reply: string;
  /** The step of the right run that decides for or against it. */
  step: number;
}

export interface Generated {
  template: Template;
  values: Values;
  prompt: string;
  choices: GeneratedChoice[];
  /** The right run. */
  request: RunRequest;
  trace: Trace;
}

/** On some input, mistakes give the right answer or the same wrong one. It is then drawn again. */
const MOST_DRAWS = 40;
const DRAWS_FOR_A_FULL_SET = 4;

export class NoQuestion extends Error {}

export function stepAt(trace: Trace, moment: string, values: Values): number | undefined {
  const parsed = parseMoment(fill(moment, values));
  return parsed && findMoment(trace, parsed);
}

/** Nothing if the run goes wrong, or has no such moment. A leak stops no run. */
export async function answerBy(
  method: Method,
  values: Values,
  runner: Runner,
): Promise<{ reading: Reading; trace: Trace } | undefined> {
  const { trace, outcome } = await runner(requestOf(method, values));
  const strays = outcome.warnings?.some(({ kind }) => kind === "stray-index");
  if (outcome.status !== "finished" || strays) return undefined;
  const step = stepAt(trace, method.at ?? "end", values);
  const reading = step === undefined ? undefined : read(method.ask, trace, step);
  return reading && { reading, trace };
}

/** Its choices are the right one, and then every different wrong one. */
async function drawQuestion(
  template: Template,
  random: Random,
  runner: Runner,
): Promise<Generated | undefined> {
  const values = drawValues(template.draw, random);
  const right = await answerBy(template.right, values, runner);
  if (!right) return undefined;
  const { trace } = right;
  const choiceOf = (method: Method, { text, parts }: Reading): GeneratedChoice => {
    const parting = right.reading.parts?.find((part, at) => parts && part.text !== parts[at]?.text);
    const named = method.decidedAt ? stepAt(trace, method.decidedAt, values) : undefined;
    const step = named ?? (parting ?? right.reading).step;
    return { text, isRight: method === template.right, reply: fill(method.reply, values), step };
  };
  const choices = [choiceOf(template.right, right.reading)];
  for (const mistake of shuffled(template.mistakes, random)) {
    const { reading } = (await answerBy(mistake, values, runner)) ?? {};
    if (reading && choices.every(({ text }) => text !== reading.text))
      choices.push(choiceOf(mistake, reading));
  }
  const [prompt, request] = [fill(template.prompt, values), requestOf(template.right, values)];
  return { template, values, prompt, choices, request, trace };
}

/** A question whose every choice is read from a run. The same seed gives the same question. */
export async function generate(
  template: Template,
  seed: number,
  runner: Runner,
): Promise<Generated> {
  const random = seededRandom(seed);
  const full = Math.min(MOST_CHOICES, template.mistakes.length + 1);
  let best: Generated | undefined;
  for (let draws = 1; draws <= MOST_DRAWS; draws++) {
    const drawn = await drawQuestion(template, random, runner);
    if (drawn && drawn.choices.length > (best?.choices.length ?? 0)) best = drawn;
    const enough = draws < DRAWS_FOR_A_FULL_SET ? full : FEWEST_CHOICES;
    if (best && best.choices.length >= enough) {
      const [right, ...wrong] = best.choices;
      return { ...best, choices: shuffled([right, ...wrongToOffer(right, wrong, random)], random) };
    }
  }
  throw new NoQuestion("No question of this kind could be made.");
}
