/** Control passing into or out of a function. */
import { pointee, pointsTo } from "./narration-pointers.ts";
import { code, eventsOf, list, named, say, type EventOf } from "./narration-words.ts";
import type { Argument, State } from "./state.ts";
import type { Trace } from "./trace.ts";
import { hasItems, isInline, objectOf, pointerIn } from "./values.ts";

/** A built-in is recorded when it ends. One that takes longer than this goes unnamed. */
const STEPS_LOOKED_AHEAD = 1000;

/** Ends a step's sentence, of which `main` is all the rest, with its call, return or throw. */
export function withTransfer(state: State, main: string): string {
  const [thrown] = eventsOf(state, "throw");
  const call = eventsOf(state, "call").at(-1);
  const exit = eventsOf(state, "return").at(-1);
  const after = (clause: string): string => (main ? `${main}, and ${clause}` : clause);
  if (thrown) return after(`the program throws ${say(state, thrown.value)}`);
  if (!call) return exit ? after(describeExit(state, exit, functionName(exit.name))) : main;
  if (exit?.frame !== call.frame) return after(describeCall(state, call));
  // A callback of one expression begins and ends in a single step.
  return `${describeCall(state, call)}${main && `; ${main}`}, and ${describeExit(state, exit, "it")}`;
}

/** A step that only sets a built-in going, when that built-in calls a function of the program. */
export function describeHandOver(trace: Trace, state: State): string | undefined {
  const call = state.step < trace.steps && trace.at(state.step + 1).events[0];
  if (!call || call.kind !== "call") return undefined;
  const callee = functionName(call.name);
  const last = Math.min(trace.steps, state.step + STEPS_LOOKED_AHEAD);
  for (let step = state.step + 1; step <= last; step++) {
    const later = trace.at(step);
    const frame = later.returning ?? later.frameAt(later.depth);
    if (!later.resumed || frame.id !== state.frameAt(state.depth).id) continue;
    const [builtin] = eventsOf(later, "builtin");
    if (!builtin) break;
    const subject = builtin.label && ` on ${code(builtin.label)}`;
    return `${code(builtin.name)} starts${subject}, and will call ${callee}`;
  }
  return `line ${state.line} is about to call ${callee}`;
}

function describeCall(state: State, call: EventOf<"call">): string {
  const passed = call.parameters.findLastIndex(({ value }) => value !== undefined) + 1;
  const self = pointerIn(call.parameters.find(({ name }) => name === "this")?.value);
  const given = call.parameters
    .slice(0, passed)
    .filter(({ name }) => !self || name !== "this")
    .map((argument) => describeArgument(state, argument));
  const withGiven = given.length > 0 ? ` with ${list(given)}` : "";
  if (!self) return `${functionName(call.name)} is called${withGiven}`;
  const object = pointee(state, self);
  if (call.role) {
    // A base class has a constructor and a destructor of its own.
    const owner = call.name.replace("~", "");
    const isBase = !(objectOf(state, self)?.name ?? owner).startsWith(owner);
    return `the ${isBase ? `${code(owner)} ` : ""}${call.role} of ${object} runs${withGiven}`;
  }
  return `${functionName(call.name)} is called on ${object}${withGiven}`;
}

function describeArgument(state: State, { name, value, type, alias }: Argument): string {
  const object = objectOf(state, value);
  const pointer = pointerIn(value);
  if (name === "") return named(state, name, value, type);
  if (alias) return `${code(name)} as another name for ${pointee(state, alias)}`;
  if (isInline(value) && !type?.endsWith("&"))
    return `${code(name)} as its own ${say(state, value)}`;
  if (pointer && !hasItems(object)) return `${code(name)} ${pointsTo(state, pointer, "pointing")}`;
  // With "=", it would sound as if the parameter had been given a copy of the object.
  const isShared = object && !hasItems(object) && object.type !== "function" && !isInline(value);
  return isShared
    ? `${code(name)} referring to ${say(state, value)}`
    : named(state, name, value, type);
}

function describeExit(state: State, exit: EventOf<"return">, name: string): string {
  if (exit.how === "throw") return `the error ends ${name}`;
  if (exit.how === "pause") return `${name} pauses`;
  if (exit.role) return `the ${exit.role} ends`;
  const pointer = pointerIn(exit.value);
  if (pointer?.pointerKind === "alias") return `${name} returns ${pointee(state, pointer)} itself`;
  if (pointer) return `${name} returns a pointer to ${pointee(state, pointer)}`;
  if (exit.value !== undefined) return `${name} returns ${say(state, exit.value, exit.type)}`;
  return state.statement === "return" ? `${name} returns` : `${name} reaches its end and returns`;
}

function functionName(name: string): string {
  return name === "anonymous" ? "the unnamed function" : code(name);
}
