import type { CallRequest, RunRequest } from "../../../machine/request.ts";
import type { NotebookWithFiles } from "./notebook.ts";
import { readFiles, readNotebook } from "../records.ts";
import { isObject, isTextList } from "../../../storage/record.ts";
import { readFlatArguments } from "../../../storage/shared-arguments.ts";
import type { SharedRun } from "../../../storage/shared-run.ts";
import { readShareFragment } from "../../../storage/share-link.ts";

export interface SharedNotebook extends NotebookWithFiles {
  type: "notebook";
  /** The id of the cell to open in the player, and the step to show. */
  at?: { cell: string; step: number };
}

export type Shared = SharedNotebook | SharedRun;

/** Throws an Error with a message for the reader. */
export async function readShareLink(fragment: string): Promise<Shared> {
  const data = await readShareFragment(fragment);
  const badIndex = findBadIndex(data);
  if (badIndex) throw new Error(`This link cannot be opened: ${badIndex}. Ask for it again.`);
  const shared = readShared(data);
  if (!shared) throw new Error("This link is whole, but it holds no notebook or program.");
  return shared;
}

/** Checks what a link holds, and copies only the fields that a link may set. */
function readShared(data: unknown): Shared | undefined {
  if (!isObject(data)) return undefined;
  if (data.type === "notebook") {
    const notebook = readNotebook(data.notebook);
    const files = readFiles(data.files);
    if (!notebook || !files) return undefined;
    const { cell, step } = isObject(data.at) ? data.at : ({} as Record<string, unknown>);
    const at = typeof cell === "string" && isCount(step) ? { cell, step } : undefined;
    return { type: "notebook", notebook, files, at };
  }
  const request = readRequest(data.request);
  const { type, title, step, view, options, page, note } = data;
  if (type !== "run" || !request || typeof title !== "string" || !isCount(step)) return undefined;
  if (request.call && data.flatArgs !== undefined) {
    const args = readFlatArguments(data.flatArgs);
    if (args?.length !== request.call.args.length) return undefined;
    request.call.args = args;
  }
  return {
    type,
    title,
    request,
    step,
    note: typeof note === "string" ? note : undefined,
    view: typeof view === "string" ? view : undefined,
    options: isObject(options) ? options : undefined,
    page: typeof page === "string" && /^([\w-]+\/)+(#[\w/-]+)?$/.test(page) ? page : undefined,
    asNotebook: data.asNotebook === true || undefined,
    runsAtOnce: data.runsAtOnce === true || undefined,
  };
}

/** Names an index in a shared run that points at nothing, as the end of a sentence. */
function findBadIndex(data: unknown): string | undefined {
  if (!isObject(data) || !isObject(data.request)) return undefined;
  const { source, input, call, recordFrom } = data.request;
  const { args, input: array, target } = isObject(call) ? call : ({} as Record<string, unknown>);
  const from = isObject(recordFrom) ? recordFrom : {};
  const lengthOf = (list: unknown): number => (Array.isArray(list) ? list.length : 0);
  const lines = typeof source === "string" ? source.split("\n").length : 0;
  const indices: [what: string, index: unknown, last: number][] = [
    ["the step to show", data.step, Infinity],
    ["the index of its call’s input", array, lengthOf(args) - 1],
    ["the index of its call’s target", target, lengthOf(args) - 1],
    ["the line to start from", from.line, lines + 1],
    ["the line of input to start from", from.inputs, lengthOf(input)],
  ];
  for (const [what, index, last] of indices) {
    if (index === undefined) continue;
    if (typeof index !== "number") return `${what} is not a number`;
    if (!isCount(index) || index > last) return `${what} is ${index}, which is out of range`;
  }
  return undefined;
}

type Checks<T> = { [Field in keyof T]?: (value: unknown) => boolean };

const isText = (value: unknown): boolean => typeof value === "string";
const isFiles = (value: unknown): boolean => readFiles(value) !== undefined;
const isFlag = (value: unknown): boolean => typeof value === "boolean";

const CALL: Checks<CallRequest> = {
  name: isText,
  args: Array.isArray,
  input: isCount,
  target: isCount,
  seed: Number.isFinite,
  adapt: isFlag,
};

/** `limits` is left out: a link has no say in them. */
const REQUEST: Checks<RunRequest> = {
  source: isText,
  file: isText,
  modules: isFiles,
  files: isFiles,
  input: isTextList,
  inputEnds: isFlag,
  seed: Number.isFinite,
  now: Number.isFinite,
  trace: isFlag,
  constants: isObject,
  call: (call) => pick(call, CALL, ["name", "args"]) !== undefined,
  recordFrom: (from) => isObject(from) && isCount("line" in from ? from.line : from.inputs),
};

function readRequest(data: unknown): RunRequest | undefined {
  return pick(data, REQUEST, ["source"]);
}

function pick<T>(data: unknown, checks: Checks<T>, required: (keyof T & string)[]): T | undefined {
  if (!isObject(data) || !required.every((field) => field in data)) return undefined;
  const fields = Object.entries(data).filter(([field]) => Object.hasOwn(checks, field));
  const valid = fields.every(([field, value]) => checks[field as keyof T]?.(value));
  return valid ? (Object.fromEntries(fields) as T) : undefined;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}
