/** In C++ a press calls one function of a fixed program, so that no press needs the compiler. */
import { DYNAMIC_ARRAY } from "../../../machine/cpp/dynamic-array-source.ts";
import type { RunRequest } from "../../../machine/request.ts";
import source from "../programs/buttons.cpp?raw";
import type { Moment } from "./moments.ts";
import type { Press } from "./presses.ts";

export const BUTTONS = { file: "buttons.cpp", source, modules: DYNAMIC_ARRAY };

/** The press, on the array as the last one left it. Nothing if that deleted it. */
export function cppRequestFor({ operation, args }: Press, last: Moment): RunRequest | undefined {
  const { size, capacity, rows } = last;
  const slots = rows.find(({ role }) => role === "data")?.slots;
  if (!slots) return undefined;
  const data = slots.map((text) => (text === "" ? undefined : Number(text)));
  const name = `on${operation[0].toUpperCase()}${operation.slice(1)}`;
  return { ...BUTTONS, call: { name, args: [{ size, capacity, data }, ...args] } };
}
