import type { State } from "../../../trace/state.ts";
import { comparedIn, touchedIn } from "./tones.ts";

export interface Strip {
  values: number[];
  /** Indexes into `values`. */
  compared?: number[];
  written?: number[];
}

export function stripOf(state: State, array: number): Required<Strip> {
  const slots = state.object(array).items();
  const identities = comparedIn(state);
  return {
    values: slots.map(({ value }) => (typeof value === "number" ? value : 0)),
    compared: slots.flatMap(({ identity }, index) => (identities.has(identity) ? [index] : [])),
    written: touchedIn(state, "write", array),
  };
}
