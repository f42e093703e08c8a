/** Which questions a quiz asks. */
import type { QuizItem } from "../records.ts";
import { drawSeed, shuffled, type Random } from "./draw.ts";
import type { History, PlacedIdea } from "./ideas.ts";
import { scheduleOf } from "./schedule.ts";

export const QUIZ_LENGTH = 10;
/** So that a long list of misses leaves room for something new. */
const MOST_RETURNING = 7;
const MOST_OF_ONE_KIND = 3;

/** Those that are due, the longest overdue first, and then those missed today. */
export function returning(ideas: PlacedIdea[], history: History, now: number): PlacedIdea[] {
  return ideas
    .flatMap((idea) => {
      const schedule = scheduleOf(history(idea));
      return schedule && (schedule.dueAt <= now || schedule.isMissed) ? { idea, ...schedule } : [];
    })
    .sort((a, b) => a.dueAt - b.dueAt)
    .map(({ idea }) => idea);
}

/** Each chapter gives its first, then its second, and so on. */
export function byTurns(ideas: PlacedIdea[]): PlacedIdea[] {
  return [...Map.groupBy(ideas, ({ chapter }) => chapter).values()]
    .flatMap((own) => own.map((idea, turn) => ({ idea, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ idea }) => idea);
}

/** `ideas` are those of the chapters picked. */
export function planQuiz(
  ideas: PlacedIdea[],
  history: History,
  now: number,
  random: Random,
): QuizItem[] {
  const lastAnswered = (idea: PlacedIdea): number => history(idea).at(-1)?.at ?? -1;
  const back = returning(ideas, history, now);
  const kinds = shuffled(ideas, random).filter(({ isGenerated }) => isGenerated);
  const inTurn = byTurns(kinds.sort((a, b) => lastAnswered(a) - lastAnswered(b)));
  const once = new Set([...back.slice(0, MOST_RETURNING), ...inTurn, ...back]);
  const again = Array.from({ length: MOST_OF_ONE_KIND - 1 }, () => inTurn).flat();
  const asked = shuffled([...once, ...again].slice(0, QUIZ_LENGTH), random);
  return asked.map(({ id }) => ({ id, seed: drawSeed(random) }));
}
