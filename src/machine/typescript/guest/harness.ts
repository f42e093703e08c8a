/** The sandbox's entry point: sets the stage, and exports what the host calls around a run. */
import { HostSlot } from "../../../trace/codes.ts";
import { liveBlocks } from "./blocks.ts";
import { bridge, mode } from "./bridge.ts";
import { setClock } from "./clock.ts";
import { GLANCE } from "./console.ts";
import { prepareEnvironment, seedRandom } from "./environment.ts";
import { unflatten } from "../../flat-values.ts";
import { flatten } from "./flatten.ts";
import { allowSteps, beginRecording, memo } from "./hooks.ts";
import {
  apply,
  bare,
  bareList,
  getPrototypeOf,
  inherits,
  prototypes,
  stringify,
  toText,
} from "./originals.ts";
import { Header, type BlockReport, type ErrorReport, type Settings } from "./protocol.ts";
import { code } from "./encoder.ts";
import { emit, reportEarly } from "./events.ts";
import { isObject, ownValue } from "./reflection.ts";
import { forgetBuiltins, watchBuiltins, watchReads } from "./watch.ts";

export { fireNextTimer } from "./clock.ts";
export { drain, stackHere } from "./events.ts";
export { currentDepth } from "./hooks.ts";
export { watched } from "./watch.ts";

const LISTED_LEAKS = 100;

const { then } = Promise.prototype;
const rejections = bareList<unknown>();
let returned: unknown;
let args: unknown[] = [];
let settings: Settings;
prepareEnvironment();

export function prepareRun(text: string): void {
  settings = JSON.parse(text) as Settings;
  args = unflatten(settings.args);
  seedRandom(settings.seed);
  setClock(settings.now);
  allowSteps(settings.steps);
  watchBuiltins(settings.watch);
  if (settings.isWatched) reportEarly();
}

function tellHost(slot: number, value: unknown): void {
  if (mode.traced) emit(Header.HostValue, slot, code(value), 0);
}

function show(value: unknown): string {
  return typeof value === "string"
    ? stringify(value)
    : bridge.format("log", flatten([value], GLANCE));
}

export const hasFunction = (name: string): boolean =>
  typeof memo.variables[name]?.() === "function";

/** `input` and `target` are positions among the arguments, or -1. */
export function call(name: string, input: number, target: number): void {
  // What the top level left allocated is no fault of the function called.
  liveBlocks.forEach((block) => liveBlocks.delete(block));
  forgetBuiltins();
  if (settings.callSeed !== undefined) seedRandom(settings.callSeed);
  if (settings.watch.reads && input >= 0) args[input] = watchReads(args[input] as unknown[]);
  if (mode.traced) for (let at = 0; at < args.length; at++) code(args[at]);
  if (input >= 0) tellHost(HostSlot.Input, args[input]);
  if (target >= 0) tellHost(HostSlot.Target, args[target]);
  if (mode.traced) emit(Header.Begin, 0, 0, 0);
  else beginRecording();
  const keep = (value: unknown): void => tellHost(HostSlot.Result, (returned = value));
  const result: unknown = apply(memo.variables[name]() as () => unknown, undefined, args);
  if (!isObject(result) || !inherits(prototypes.promise, result)) keep(result);
  else apply(then, result, [keep, (error: unknown) => (rejections[rejections.length] = error)]);
}

/** The host runs pending jobs between this and `throwRejection`. */
export function collectRejections(): void {
  memo.unhandled.forEach((promise) => {
    apply(then, promise, [undefined, (error: unknown) => (rejections[rejections.length] = error)]);
  });
}

export function throwRejection(): void {
  if (rejections.length > 0) throw rejections[0];
}

export const copyOfCall = (): string => flatten([returned, args]);

export function copyOfVariable(name: string): string {
  try {
    return flatten([memo.variables[name]()]);
  } catch {
    return "";
  }
}

export function leaks(): string {
  const blocks = bareList<BlockReport>();
  let count = 0;
  liveBlocks.forEach((block) => {
    if (count++ < LISTED_LEAKS) blocks[blocks.length] = block;
  });
  return stringify(bare({ blocks, count }));
}

export function describeError(error: unknown): string {
  const site = error === memo.lastThrown ? memo.lastThrowSite : 0;
  const isError = isObject(error) && inherits(prototypes.error, error);
  const { name, message, stack } = isError
    ? (error as Error)
    : { name: "", message: show(error), stack: "" };
  return stringify(
    bare<ErrorReport>({ name: toText(name), message: toText(message), stack: toText(stack), site }),
  );
}

/** What stood where a function was needed: the callee itself, or its property `method`. */
export function describeCallee(site: number, method: string): string {
  const held = memo.callees[site];
  if (method === "") return show(held);
  for (let owner = Object(held) as object | null; owner; owner = getPrototypeOf(owner)) {
    if (ownValue(owner, method) !== undefined) return show(ownValue(owner, method));
  }
  return "undefined";
}

export const lastSite = (): number => memo.lastSite;
export const misses = (): string => stringify(memo.misses);
