import type { z } from "astro/zod";
import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from "yaml";
import { AuthoringError } from "./authoring-error.ts";
import { adviseOnUnknown } from "../library/nearest.ts";

type Path = PropertyKey[];

interface Fault {
  path: Path;
  problem: string;
  /** Absent where there is nothing more exact to say than the file's general advice. */
  fix?: string;
}

/** By the name of a setting: what to do if it has the wrong form, or does not exist. */
type Advice = Record<string, string>;

const QUOTE = 'Put the text between "double quotes".';
const ALIGN = "Start each item of a list in the same column, with a hyphen and a space.";

const SYNTAX_FIXES: Record<string, string> = {
  TAB_AS_INDENT: "Indent with spaces, as the lines around it do.",
  DUPLICATE_KEY: "Remove one of the two.",
};

const KINDS: Record<string, [name: string, fix?: string]> = {
  boolean: ["true or false", "Write true or false after the colon."],
  string: ["text", QUOTE],
  number: ["a number"],
  array: ["a list", ALIGN],
  object: ["a group of settings", "Put each on a line of its own below it, indented."],
  record: ["names with a value each", "Write each on a line of its own, as NAME: VALUE."],
};

function nameOf(path: Path): string {
  const key = path.findLast((part) => typeof part === "string");
  if (key === undefined) return "The file";
  return key === path.at(-1) ? `"${key}"` : `An item of "${key}"`;
}

/** `known` are the keys that the group with this issue may have. */
function faultsOf(issue: z.core.$ZodIssue, advice: Advice, known: string[] = []): Fault[] {
  const { input, path, message } = issue;
  const adviceOn = (key = ""): string | undefined =>
    Object.hasOwn(advice, key) ? advice[key] : undefined;
  const name = nameOf(path);
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => {
      const fix = adviceOn(key) ?? adviseOnUnknown(key, known);
      return { path: [...path, key], problem: `There is no setting "${key}" here.`, fix };
    });
  }
  if (issue.code === "invalid_union") {
    // Of the forms that it may take, the one whose kind it has says most.
    const form = issue.errors.find(
      ([first]) => first.path.length > 0 || first.code !== "invalid_type",
    );
    const inner = form?.map((one) => ({ ...one, path: [...path, ...one.path] }));
    if (inner) return inner.flatMap((one) => faultsOf(one, advice, known));
  }
  if (input === undefined) return [{ path, problem: `${name} is missing.` }];
  if (input === null || (issue.code === "too_small" && String(input) === "")) {
    return [{ path, problem: `${name} is empty.`, fix: "Give it a value." }];
  }
  if (issue.code === "invalid_value") {
    return [{ path, problem: `${name} must be ${issue.values.map(String).join(" or ")}.` }];
  }
  if (issue.code === "invalid_type" && issue.expected in KINDS) {
    const [kind, fix] = KINDS[issue.expected];
    const problem = `${name} must be ${kind}, but it reads as ${JSON.stringify(input)}.`;
    const key = path.findLast((part) => typeof part === "string");
    return [{ path, problem, fix: adviceOn(key) ?? fix }];
  }
  // YAML joins an item that is indented too far to the one above.
  const isJoined = typeof path.at(-1) === "number" && /^\S+ - \S+$/.test(String(input));
  return [{ path, problem: `${name}: ${message}`, fix: isJoined ? ALIGN : undefined }];
}

/** Where a setting is written or, if it is missing, the group that should hold it. */
function offsetOf(document: Document, path: Path): number | undefined {
  if (path.length === 0) return undefined;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

/** By text. A build reads each exercise's settings again for every exercise that it shows. */
const parsed = new Map<string, { document: Document; lineCounter: LineCounter }>();

function parseOnce(text: string): { document: Document; lineCounter: LineCounter } {
  const lineCounter = new LineCounter();
  const known = parsed.get(text) ?? { document: parseDocument(text, { lineCounter }), lineCounter };
  parsed.set(text, known);
  return known;
}

/** Reads YAML that must fit `schema`. `where` names it in errors, and `fix` is the general advice. */
export function parseYaml<T>(
  text: string,
  schema: z.ZodType<T>,
  where: string,
  fix: string,
  advice: Advice = {},
): T {
  const { document, lineCounter } = parseOnce(text);
  let data: unknown;
  try {
    if (document.errors.length > 0) throw document.errors[0];
    data = document.toJS();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new AuthoringError(
      where,
      `This is not valid YAML. ${message.trim()}`,
      SYNTAX_FIXES[code] ??
        "Line up each list, put a space after each colon and hyphen, and put quotes round text that holds a colon or begins with a symbol.",
    );
  }
  // Only while Zod is making an issue does it say which schema the issue came from.
  const keysFor = new Map<unknown, string[]>();
  const result = schema.safeParse(data ?? {}, {
    reportInput: true,
    error: ({ code, input, inst }) => {
      if (code === "unrecognized_keys")
        keysFor.set(input, Object.keys((inst as z.ZodObject).shape));
      return undefined;
    },
  });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) =>
    faultsOf(issue, advice, keysFor.get(issue.input)),
  );
  const problems = faults.map(({ path, problem }) => {
    const offset = offsetOf(document, path);
    return offset === undefined ? problem : `Line ${lineCounter.linePos(offset).line}: ${problem}`;
  });
  const fixes = new Set(faults.map((fault) => fault.fix ?? fix));
  throw new AuthoringError(where, problems.join("\n"), [...fixes].join(" "));
}
