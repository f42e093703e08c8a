import type { Merge, Round } from "../rules/round.ts";
import type { TaskName } from "../rules/tasks.ts";

export interface Card {
  value: number;
  isHidden: boolean;
  isPivot: boolean;
  mark?: "moved" | "settled" | "found" | "refused";
  /** The column of its copy in a merge's buffer. */
  copiedTo?: number;
}

/** The merge that has begun and not ended. Which one comes next is for the reader to work out. */
export function mergeUnderWay({ moves }: Round, turn: number): Merge | undefined {
  const merge = moves[turn]?.merge;
  return merge?.buffer.length ? merge : undefined;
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
  const merge = mergeUnderWay(round, turn);
  const markOf = (index: number): Card["mark"] => {
    if (refused?.includes(index)) return "refused";
    if (target !== undefined) return isOver && values[index] === target ? "found" : undefined;
    if (made?.merge && !isOver) {
      const { lo, hi } = made.merge;
      return !merge && lo <= index && index <= hi ? "moved" : undefined;
    }
    if ((isOver && isSorted) || made?.notes.settled.includes(index)) return "settled";
    const hasMoved = task === "insertion" ? made?.picks[0] === index : made?.picks.includes(index);
    return hasMoved && !isOver ? "moved" : undefined;
  };
  return values.map((value, index) => ({
    value,
    isHidden: target !== undefined && !isOver && !seen.includes(index),
    isPivot: index === (made ?? moves[0]).notes.pivot,
    mark: markOf(index),
    copiedTo: merge?.buffer.includes(value) ? merge.lo + merge.buffer.indexOf(value) : undefined,
  }));
}
