/** Reads Gradescope's submission_metadata.json. */

interface Dated {
  assignment?: { due_date?: string | null };
}

/** A student's own `assignment` has their extension in it. */
export interface Metadata extends Dated {
  created_at?: string;
  users?: Dated[];
}

const MINUTE = 60_000;

/** In whole minutes, so 23:59:30 meets a due time of 23:59. A group has its latest due time. */
export function daysLateIn(metadata: Metadata): number {
  const dueTimes = (metadata.users?.length ? metadata.users : [metadata]).map(({ assignment }) =>
    Date.parse(assignment?.due_date ?? metadata.assignment?.due_date ?? ""),
  );
  const minutes = Math.floor(
    (Date.parse(metadata.created_at ?? "") - Math.max(...dueTimes)) / MINUTE,
  );
  return minutes > 0 ? minutes / (24 * 60) : 0;
}
