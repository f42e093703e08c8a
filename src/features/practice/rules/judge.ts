/**
 * The run alone decides whether a move is right. What follows only puts into words how a wrong
 * move differs from the one that the run made. `a` is the array before the move; the reader picked
 * `p` and `q`, and the run `i` and `j`, each pair lowest first.
 */
import { parentOf } from "../../../trace/insight/heap.ts";
import { describeTaking, mergeObjection } from "./judge-merge.ts";
import type { Move, Round } from "./round.ts";
import { TASKS, type TaskName } from "./tasks.ts";

type Objection = (move: Move, picks: number[], earlier: Move[], target: number) => string;

/** Why these picks, in the order made, are not move number `turn`, or undefined if they are. */
export function objection(
  task: TaskName,
  { moves, target = NaN }: Round,
  turn: number,
  picked: number[],
): string | undefined {
  // A swap is the same from either end, but an insertion moves the value that was picked first.
  const [from, to] = picked;
  if (TASKS[task].move === "insert" && from < to) {
    return `Insertion sort never carries a value to the right. ${moves[turn].before[from]} only shifts along when a smaller value goes in before it.`;
  }
  const picks = picked.toSorted((a, b) => a - b);
  if (picks.join() === moves[turn].picks.join()) return undefined;
  return OBJECTIONS[task](moves[turn], picks, moves.slice(0, turn), target);
}

const bubble: Objection = ({ before: a, picks: [i, j], tested }, [p, q]) => {
  if (q !== p + 1) return `Bubble sort swaps only neighbours, and ${a[p]} and ${a[q]} are not.`;
  if (a[p] < a[q]) return `${a[p]} is not greater than ${a[q]}, so bubble sort leaves that pair.`;
  const startsAgain = tested.some(([index], turn) => index <= tested[turn - 1]?.[0]);
  if (p < tested[0][0] && !startsAgain) {
    return `This pass has already gone by ${a[p]} and ${a[q]}, so they wait for the next one. It carries on from index ${tested[0][0]}.`;
  }
  return `${a[p]} and ${a[q]} are the wrong way round, but going from the left the pass meets ${a[i]} and ${a[j]} first.`;
};

const selection: Objection = ({ before: a, picks: [i, j] }, [p, q]) => {
  if (p < i) return `Nothing to the right of ${a[p]} is smaller, so index ${p} is already filled.`;
  if (p > i)
    return `Places are filled from the left, and index ${i} still holds ${a[i]}, which is not the smallest that remains.`;
  return `${a[q]} is not the smallest that remains. The scan goes right to the end before it swaps, and finds ${a[j]}.`;
};

const insertion: Objection = ({ before: a, picks: [i, j] }, [p, q]) => {
  if (q < j)
    return `The values up to index ${j - 1} are already in order, so ${a[q]} has no need to move.`;
  if (q > j)
    return `It is not the turn of ${a[q]} yet. Values are taken from the left, and ${a[j]} is smaller than the ${a[j - 1]} before it.`;
  if (p > i) return `${a[j]} goes further: ${a[p - 1]} is greater than it too, and has to shift.`;
  return `${a[j]} stops sooner: ${a[i - 1]} is not greater than it, and does not shift.`;
};

const partition: Objection = ({ before: a, picks: [i, j] }, [p, q]) => {
  const last = a.length - 1;
  const pivot = a[last];
  if (q === last && j !== last) {
    return `The pivot moves last. The scan has yet to reach ${a[j]}, which is less than ${pivot}.`;
  }
  if (q === j) {
    const mover = q === last ? "The pivot" : a[q];
    return p < i
      ? `${a[p]} is less than the pivot, and has to stay on the left. ${mover} goes just after the smaller values, to index ${i}.`
      : `${mover} goes to the first place after the smaller values. That is index ${i}, not ${p}.`;
  }
  if (a[q] > pivot)
    return `${a[q]} is not less than the pivot, ${pivot}, so the scan passes it by.`;
  if (q < i) return `${a[q]} is already among the smaller values on the left.`;
  return `${a[q]} is less than the pivot, but going from the left the scan meets ${a[j]} first.`;
};

const heapify: Objection = ({ before: a, picks: [i, j] }, [p, q], earlier) => {
  if (parentOf(q) !== p)
    return `Only a parent and its child swap, and ${a[q]} is not a child of ${a[p]}.`;
  if (a[p] > a[q]) return `${a[p]} is already larger than its child ${a[q]}.`;
  if (p === i)
    return `${a[j]} is the larger child. If ${a[q]} went up, it would be the parent of ${a[j]}, which is larger.`;
  return earlier.at(-1)?.picks[1] === i
    ? `${a[i]} has not finished sinking: its new child ${a[j]} is larger too.`
    : `Parents are taken from the last back to the root, so ${a[i]}, at index ${i}, comes before ${a[p]}.`;
};

const binarySearch: Objection = ({ before: a, picks: [mid], notes }, [p], earlier, target) => {
  const { from = 0, to = -1 } = notes.range ?? {};
  const left = from === to ? `only index ${from} is left` : `indexes ${from} to ${to} are left`;
  if (p === undefined) return `It is too soon to say: ${left}, and the target could be there.`;
  const looks = earlier.map(({ picks }) => picks[0]);
  if (looks.includes(p)) return `You have already seen ${a[p]}, and it is not ${target}.`;
  const proof = looks.find((look) => (a[look] < target ? p < look : p > look));
  if (proof !== undefined) {
    const [relation, side] = a[proof] < target ? ["less", "left"] : ["greater", "right"];
    return `Index ${p} is ruled out: ${a[proof]} is ${relation} than ${target}, and so is everything to its ${side}.`;
  }
  const half = (from + to) / 2;
  return `Index ${p} is not the middle: ${left}, and (${from} + ${to}) / 2 is ${half}${half === mid ? "" : `, which rounds down to ${mid}`}.`;
};

const OBJECTIONS: Record<TaskName, Objection> = {
  bubble,
  selection,
  insertion,
  merge: mergeObjection,
  partition,
  heapify,
  "binary-search": binarySearch,
};

/** What a right move did, and why. */
export function describeMove(task: TaskName, { moves, target = NaN }: Round, turn: number): string {
  const { before: a, picks } = moves[turn];
  const [i, j] = picks;
  switch (task) {
    case "bubble":
      return `${a[i]} is greater than ${a[j]}, so they swap.`;
    case "selection":
      return `${a[j]} is the smallest that remains, so it goes to index ${i}.`;
    case "insertion":
      return `${a[j]} goes in before ${a[i]}, at index ${i}.`;
    case "merge":
      return describeTaking(moves[turn]);
    case "partition":
      return j === a.length - 1
        ? `The pivot goes between the two parts, to index ${i}.`
        : `${a[j]} is less than the pivot, so it goes to index ${i}.`;
    case "heapify":
      return `${a[i]} sinks below its larger child, ${a[j]}.`;
    case "binary-search":
      if (i === undefined) return `Every index is ruled out, so ${target} is not there.`;
      if (a[i] === target) return `Index ${i} holds ${target}.`;
      return `Index ${i} holds ${a[i]}, which is ${a[i] < target ? "less" : "greater"} than ${target}.`;
  }
}
