import { format } from "node:util";
import { runInNewContext } from "node:vm";
import ts from "typescript";
import { expect } from "vitest";
import { run } from "../../src/machine/run.ts";
import type { State, Value } from "../../src/trace/state.ts";
import type { Trace } from "../../src/trace/trace.ts";

/** What Node prints for a program, with its types stripped by TypeScript's own compiler. */
export async function nodeOutput(source: string, file = "main.ts"): Promise<string> {
  let output = "";
  const log = (...values) => void (output += `${format(...values)}\n`);
  const code = ts.transpile(source, { target: ts.ScriptTarget.ESNext }, file);
  const globals = { console: { log }, structuredClone, setTimeout, queueMicrotask };
  await runInNewContext(`(async () => { "use strict";\n${code}\n})()`, globals);
  await new Promise((resolve) => setImmediate(resolve));
  return output;
}

export const states = (trace: Trace): State[] =>
  Array.from({ length: trace.steps + 1 }, (_, step) => trace.at(step));

export const lastState = (trace: Trace): State => trace.at(trace.steps);

/** A recorded value as an ordinary one, with its sharing and cycles. */
export function revive(state: State, value: Value, seen = new Map()): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value.kind !== "reference") return undefined;
  if (seen.has(value.id)) return seen.get(value.id);
  const object = state.object(value.id);
  if (object.type === "function") return `[Function: ${object.name || "(anonymous)"}]`;
  const made = { array: [], block: [], map: new Map(), set: new Set() }[object.type] ?? {};
  seen.set(value.id, made);
  object.items().forEach((slot, index) => (made[index] = revive(state, slot.value, seen)));
  for (const entry of object.entries()) {
    const [key, held] = [entry.key, entry.slot.value].map((part) => revive(state, part, seen));
    if (made instanceof Map) made.set(key, held);
    else if (made instanceof Set) made.add(key);
    else made[key] = held;
  }
  return made;
}

export const variable = (state: State, name: string) =>
  state.stack.flatMap((frame) => frame.variables).findLast((found) => found.name === name);

/** Runs a program traced and untraced, expects both to print `output`, and reads every step. */
export async function expectSameOutput(source: string, output: string) {
  const traced = await run({ source });
  const untraced = await run({ source, trace: false });
  expect(traced.outcome).toMatchObject({ status: "finished", problems: [], output });
  expect(untraced.outcome).toMatchObject({ status: "finished", problems: [], output });
  for (const state of states(traced.trace)) {
    expect(state.stack[0].name).toBe("");
    expect(state.events).toBeInstanceOf(Array);
  }
  expect(lastState(traced.trace)).toMatchObject({ output });
}

/**
 * A program inside so many calls that it runs on the deep build. As `depth` varies, so does the call
 * at which the stack is unwound.
 */
export function atDepth(depth: number, source: string): string {
  return `await (function dive(n) {
    return n > 0 ? dive(n - 1) : (async () => {\n${source}\n})();
  })(${depth});`;
}
