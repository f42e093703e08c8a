import type { History, PlacedIdea } from "./ideas.ts";
import { scheduleOf } from "./schedule.ts";

export interface WeakTopic {
  /** The one of its ideas to link to. */
  idea: PlacedIdea;
  /** Whether the latest answer to any of them was wrong. */
  isMissed: boolean;
  dueAt: number;
}

/** Those still being missed come first. Otherwise they are in the book's order. */
export function weakTopics(ideas: PlacedIdea[], history: History): WeakTopic[] {
  const weak = ideas.flatMap((idea) => {
    const schedule = scheduleOf(history(idea));
    return schedule?.isWeak ? { idea, ...schedule } : [];
  });
  const topics = Map.groupBy(weak, ({ idea }) => `${idea.lesson.id} ${idea.topic}`);
  return [...topics.values()]
    .map((group) => ({
      idea: group[0].idea,
      isMissed: group.some(({ isMissed }) => isMissed),
      dueAt: Math.min(...group.map(({ dueAt }) => dueAt)),
    }))
    .sort((a, b) => Number(b.isMissed) - Number(a.isMissed));
}
