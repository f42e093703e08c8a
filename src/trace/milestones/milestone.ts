/** Steps of a run, both ends included. */
export interface Stretch {
  from: number;
  to: number;
}

/** Each kind of milestone, with its plural. The last four are for runs of no known shape. */
export const MILESTONE_KINDS = {
  pass: "passes",
  insertion: "insertions",
  partition: "partitions",
  merge: "merges",
  sift: "sifts",
  probe: "probes",
  resize: "resizes",
  turn: "turns",
  loop: "loops",
  call: "calls",
  return: "returns",
};

/** A run with more is stuck in a loop, and its first turns show why. */
export const MAX_MILESTONES = 5000;

export type MilestoneKind = keyof typeof MILESTONE_KINDS;

/** One piece of an algorithm's work. It is reached at its last step. */
export interface Piece extends Stretch {
  kind: MilestoneKind;
  /** For a resize: the old block and the new. */
  blocks?: [number, number];
}

export interface Milestone extends Piece {
  /** Among those of its kind, from 1. */
  number: number;
}

export function nameOf({ kind, number }: Milestone): string {
  return `${kind[0].toUpperCase()}${kind.slice(1)} ${number}`;
}

export function pieces(kind: MilestoneKind, stretches: Stretch[]): Piece[] {
  return stretches.map(({ from, to }) => ({ kind, from, to }));
}
