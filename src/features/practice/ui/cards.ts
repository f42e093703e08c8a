import type { Round } from "../rules/round.ts";
import type { TaskName } from "../rules/tasks.ts";

export interface Card {
  value: number;
  isHidden: boolean;
  isPivot: boolean;
  mark?: "moved" | "settled" | "found" | "refused";
}

/** The table after `turn` moves. */
export function cardsOf(task: TaskName, round: Round, turn: number, refused?: number[]): Card[] {
  const { moves, target } = round;
  const last = moves.at(turn - 1);
  const made = turn > 0 ? last : undefined;
  const isOver = turn === moves.length;
  const values = made?.after ?? moves[0].before;
  const seen = moves.slice(0, turn).flatMap(({ picks }) => picks);
  const isSorted = values.every((value, index) => !(value < values[index - 1]));
  const markOf = (index: number): Card["mark"] => {
    if (refused?.includes(index)) return "refused";
    if (target !== undefined) return isOver && values[index] === target ? "found" : undefined;
    if ((isOver && isSorted) || made?.notes.settled.includes(index)) return "settled";
    const hasMoved = task === "insertion" ? made?.picks[0] === index : made?.picks.includes(index);
    return hasMoved && !isOver ? "moved" : undefined;
  };
  return values.map((value, index) => ({
    value,
    isHidden: target !== undefined && !isOver && !seen.includes(index),
    isPivot: index === (made ?? moves[0]).notes.pivot,
    mark: markOf(index),
  }));
}
