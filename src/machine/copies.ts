/** The values that a run hands back. They travel as text, as a long linked list cannot be posted. */
import type { Outcome } from "../trace/outcome.ts";
import { unflatten, type Flat } from "./flat-values.ts";

/** Each text is flattened. That of the call holds what it returned, and then its arguments. */
export interface Copies {
  call?: { name: string; text: string };
  variables: Record<string, string>;
}

export type PackedOutcome = Omit<Outcome, keyof Copies> & Copies;

export function unpack({ call, variables, ...rest }: PackedOutcome): Outcome {
  const values = Object.entries(variables).map(([name, text]) => [name, unflatten(text)[0]]);
  const outcome = { ...rest, variables: Object.fromEntries(values) as Outcome["variables"] };
  if (!call) return outcome;
  const [returned, args] = unflatten(call.text);
  return { ...outcome, call: { name: call.name, returned, args: args as unknown[] } };
}

/** They cost the sandbox nothing, but whoever reads the values would visit every one. */
export function emptySlotsIn({ call, variables }: Copies): number {
  return [...Object.values(variables), ...(call ? [call.text] : [])]
    .flatMap((text) => (JSON.parse(text) as Flat).things)
    .reduce((sum, { size, items, members }) => sum + size - items.length - members.length, 0);
}
