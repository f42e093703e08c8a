/** The machine's own code for the inside of the sandbox, as text. */
import library from "../../library/index.ts?raw";
import mastermind from "../../library/mastermind.ts?raw";
import codes from "../../trace/codes.ts?raw";
import random from "../../trace/random.ts?raw";
import flatValues from "../flat-values.ts?raw";
import { stripTypes } from "./compile/strip-types.ts";
import blocks from "./guest/blocks.ts?raw";
import bridge from "./guest/bridge.ts?raw";
import clock from "./guest/clock.ts?raw";
import comparingBuiltins from "./guest/comparing-builtins.ts?raw";
import consoleModule from "./guest/console.ts?raw";
import encoder from "./guest/encoder.ts?raw";
import events from "./guest/events.ts?raw";
import environment from "./guest/environment.ts?raw";
import flatten from "./guest/flatten.ts?raw";
import harness from "./guest/harness.ts?raw";
import hooks from "./guest/hooks.ts?raw";
import host from "./guest/host.ts?raw";
import missingObject from "./guest/missing-object.ts?raw";
import mutators from "./guest/mutators.ts?raw";
import originals from "./guest/originals.ts?raw";
import protocol from "./guest/protocol.ts?raw";
import reflection from "./guest/reflection.ts?raw";
import sort from "./guest/sort.ts?raw";
import tracedHooks from "./guest/traced-hooks.ts?raw";
import watch from "./guest/watch.ts?raw";

const SOURCES = new Map(
  Object.entries({
    stepbook: library,
    mastermind,
    "codes.ts": codes,
    "random.ts": random,
    "flat-values.ts": flatValues,
    "blocks.ts": blocks,
    "bridge.ts": bridge,
    "clock.ts": clock,
    "comparing-builtins.ts": comparingBuiltins,
    "console.ts": consoleModule,
    "encoder.ts": encoder,
    "environment.ts": environment,
    "events.ts": events,
    "flatten.ts": flatten,
    "harness.ts": harness,
    "hooks.ts": hooks,
    "host.ts": host,
    "missing-object.ts": missingObject,
    "mutators.ts": mutators,
    "originals.ts": originals,
    "protocol.ts": protocol,
    "reflection.ts": reflection,
    "sort.ts": sort,
    "traced-hooks.ts": tracedHooks,
    "watch.ts": watch,
  }),
);

const stripped = new Map<string, string>();

/** Modules are known by file name alone, so `./host.ts` in the library finds the sandbox's host. */
export const guestName = (specifier: string): string =>
  specifier.slice(specifier.lastIndexOf("/") + 1);

export function guestModule(name: string): string {
  const source = SOURCES.get(name);
  if (source === undefined) throw new Error(`The sandbox has no module ${name}.`);
  if (!stripped.has(name)) stripped.set(name, stripTypes(source));
  return stripped.get(name) ?? "";
}
