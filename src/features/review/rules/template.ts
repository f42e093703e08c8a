import type { RunRequest } from "../../../machine/request.ts";
import type { Ask } from "./readings.ts";
import type { Draw, Values } from "./draw.ts";

/** A run, and what to read from it, which together give one choice. Its texts may have blanks. */
export interface Method {
  program: Pick<RunRequest, "source" | "modules"> & { file: string };
  /** The function, and the names of the drawn values that it is given. */
  call: { name: string; args: string[] };
  ask: Ask;
  /** The moment at which to read, as a cue names it. Default: the end. */
  at?: string;
  /** The moment of the right run to show to one who chose this. Default: where it is read. */
  decidedAt?: string;
  reply: string;
}

/** A kind of question in one language, from which each seed makes a new question. */
export interface Template {
  /** That of its `Idea`. */
  id: string;
  prompt: string;
  draw: Record<string, Draw>;
  right: Method;
  mistakes: Method[];
  /** The lines of the right program that the question shows, if any. */
  shown?: { from: number; to: number };
  /** All of its lines as HTML, so that the browser needs no highlighter. */
  highlighted?: string[];
  view?: string;
}

/** A mistaken loop may never end. */
const MOST_STEPS = 3000;

/** As on a stepper, the values called `input` and `target` are those that a picture follows. */
export function requestOf({ program, call }: Method, values: Values): RunRequest {
  const place = (name: string) => (call.args.includes(name) ? call.args.indexOf(name) : undefined);
  const args = call.args.map((name) => values[name]);
  return {
    ...program,
    call: { name: call.name, args, input: place("input"), target: place("target") },
    limits: { steps: MOST_STEPS },
  };
}
