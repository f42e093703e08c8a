/** Puts errors and memory faults into words that a beginner can act on. */
import type { BlockFault } from "../../trace/outcome.ts";
import type { Site } from "../../trace/program-map.ts";
import type { Position } from "../../trace/state.ts";
import type { Flow } from "./compile/flow.ts";
import { adviseOnMethod, adviseOnVariable, type Names } from "./explain-names.ts";
import type { ErrorReport } from "./guest/protocol.ts";

export interface ErrorContext {
  site: Site;
  flow: Flow;
  /** The text of what stands before the site's dot or bracket. */
  base: string;
  names(): Names;
  /** How the function called at the site prints or, for no `method`, what it was called on. */
  describeCallee(method: string): string;
}

/** How the errors of blocks begin. They are already in a beginner's words. */
const BOOKS_OWN = /^(`(alloc|free)` |A block's )/;

/** The engine's words, and what to tell a beginner instead. */
const REWORDINGS = new Map([
  ["invalid array length", "An array's length must be a whole number, 0 or more."],
  ["invalid repeat count", "`repeat` needs a count of 0 or more."],
  [
    "empty array",
    "`reduce` was given an empty array. Give it a value to start from, after its function.",
  ],
  [
    "cannot convert to object",
    "A value here is `undefined` or `null`, so it has no fields to take.",
  ],
  [
    "invalid 'in' operand",
    "`in` looks for a field of an object. To look in a string, use `includes`.",
  ],
  [
    "this is not initialized",
    "`this` cannot be used until the constructor has called `super(...)`.",
  ],
]);

const shortened = (text: string): string => {
  const line = text.replace(/\s*\n\s*/g, " ");
  return line.length > 80 ? `${line.slice(0, 79)}…` : line;
};

function explainVariable(name: string, fault: string, { flow, names }: ErrorContext): string {
  if (fault === "not defined")
    return `\`${name}\` is not defined. ${adviseOnVariable(name, names())}`;
  if (fault === "not initialized")
    return `\`${name}\` is used before the line that declares it has run.`;
  if (flow.constant === "imported")
    return `\`${name}\` is imported, so it cannot be given a new value. Use a variable of your own.`;
  const advice = flow.constant === "tested" ? "To compare, write `===`." : "Declare it with `let`.";
  return `\`${name}\` is a constant, so it cannot be given a new value. ${advice}`;
}

function explainCall(what: string, { site, flow, base, describeCallee }: ErrorContext): string {
  if (flow.isRunOn)
    return "The next line begins with `(`, so it is read as the rest of this one. End this line with `;`.";
  const { text = "", property = "" } = site;
  if (/^[\d.]+$/.test(text))
    return `To multiply, write \`${text} * (…)\`. Without the \`*\` it is a call.`;
  const isComputed = site.base !== undefined && site.property === undefined;
  const value = isComputed ? "" : describeCallee(property);
  if (what === "function" && /^\[Function/.test(value))
    return `\`${text}\` needs a function, and was given something else. Pass the function itself, such as \`(x) => …\` or a name with no \`()\` after it.`;
  const isArray = !property && /^\[[\s\]]/.test(value);
  const advice =
    (property ? adviseOnMethod(property, base, describeCallee("")) : undefined) ??
    (isArray
      ? `An index goes in square brackets: \`${text}[…]\`.`
      : "Check its name, and what it holds.");
  return `\`${text}\` is${value && ` \`${shortened(value)}\`,`} not a ${what}. ${advice}`;
}

/** An item or a field that could not be written. */
function explainWrite(message: string, { site, flow, base }: ErrorContext): string | undefined {
  if (message === "no setter for property")
    return `\`${site.text}\` has a getter and no setter, so it can be read but not changed.`;
  if (message === "not an object")
    return `\`${site.text}\` cannot be changed, because \`${base}\` is a string or a number. Those are never changed in place: build a new value, and assign that to \`${base}\`.`;
  if (!/is read-only$|^object is not extensible$/.test(message)) return undefined;
  if (flow.method)
    return `\`${site.text}\` cannot make its change, because what it would change is frozen.`;
  const what = site.property === "length" ? "a string, or is frozen" : "frozen";
  return `\`${site.text}\` cannot be changed: \`${base}\` is ${what}.`;
}

export function explainError(
  { name, message, site: throwSite }: ErrorReport,
  context: ErrorContext,
): string {
  if (name === "") return `The program threw \`${shortened(message)}\`, and nothing caught it.`;
  const plain = `${name}: ${message.slice(0, 1000)}`;
  if (throwSite !== 0) return plain;
  if (BOOKS_OWN.test(message)) return message.replace(/\.?$/, ".");
  const { site, flow, base } = context;
  if (flow.isRunOn && !flow.members)
    return "This line begins with `[`, so it is read as the rest of the line above. End that line with `;`.";
  const reworded =
    REWORDINGS.get(message.replace("'this'", "this")) ??
    (site.base === undefined ? undefined : explainWrite(message, context));
  if (reworded) return reworded;

  const subject = /^'?([^\s']+)'? is (not defined|not initialized|read-only)/.exec(message);
  if (subject) return explainVariable(subject[1], subject[2], context);
  const missing = /^Cannot (read|set) properties of (\w+) \(\w+ '(.*)'\)/.exec(message);
  if (missing && base) {
    const [, verb, value, key] = missing;
    const part = site.property === undefined ? `[${key}]` : `.${key}`;
    const outside = base.endsWith("]") ? " The index may be outside the array." : "";
    const empty = /\.(pop|shift)\(\)$/.test(base) ? " The array may be empty." : "";
    return `\`${base}\` is \`${value}\`, so it has no \`${part}\` to ${verb}.${outside}${empty}`;
  }
  if (/^not a (function|constructor)$/.test(message) && site.text)
    return explainCall(message.endsWith("function") ? "function" : "class", context);
  if (/must be (called|invoked) with '?new/.test(message) && site.text)
    return `\`${site.text}\` is a class, so it needs \`new\`: \`new ${site.text}(…)\`.`;
  if (/not iterable|Symbol\.iterator/.test(message)) {
    const keys = site.test
      ? ` If it is an object, \`Object.keys(${site.text})\` lists its fields.`
      : "";
    return `${site.test ? `\`${site.text}\`` : "A value here"} is not an array or anything else that can be gone through one item at a time.${keys}`;
  }
  return plain;
}

export interface Fault {
  kind: BlockFault;
  /** The name of the block where it was used, if the line gives one. */
  base: string;
  key: string;
  isWrite: boolean;
  /** The line being spoken of only called the code that is at fault. */
  isInCall: boolean;
  length: number;
  allocated: string;
  freed: string;
}

/** "line 4", and the file too if it is not the one being spoken of. */
export const lineOf = ({ file, line }: Position, from: Position): string =>
  file === from.file ? `line ${line}` : `line ${line} of ${file}`;

const slots = (count: number): string => `${count} ${count === 1 ? "slot" : "slots"}`;

export function explainFault({
  kind,
  base,
  key,
  isWrite,
  isInCall,
  length,
  allocated,
  freed,
}: Fault): string {
  const slot = base && key ? `\`${base}[${key}]\`` : key ? `slot ${key} of a block` : "a block";
  const act = `This ${isInCall ? "call" : "line"} ${isWrite ? "writes to" : "reads"} ${slot}`;
  switch (kind) {
    case "use-after-free":
      return `${act}, but that block was freed on ${freed}. It was allocated on ${allocated}. Freeing a block does not clear the references to it.`;
    case "double-free":
      return `This block was already freed on ${freed}. It was allocated on ${allocated}, and each block must be freed exactly once.`;
    case "out-of-bounds": {
      const range = length > 1 ? `, numbered 0 to ${length - 1}` : length === 1 ? ", number 0" : "";
      return `${act}, but the block has ${slots(length)}${range}. It was allocated on ${allocated}, and a block never grows.`;
    }
    case "uninitialized":
      return `${act}, but nothing has been stored there yet. The block was allocated on ${allocated}, and \`alloc\` does not fill its slots.`;
  }
}

/** `allocatedOn` is given if that was inside a call from the line being spoken of. */
export function explainLeak(
  length: number,
  allocatedOn: string | undefined,
  lostOn: string | undefined,
  unlisted: number,
): string {
  const loss = lostOn ? ` The last reference to it was lost on ${lostOn}.` : "";
  const more = unlisted > 0 ? ` Nor were ${unlisted.toLocaleString("en")} more.` : "";
  const where = allocatedOn ? `that this call allocated, on ${allocatedOn},` : "allocated here";
  return `The block of ${slots(length)} ${where} was never freed.${more}${loss}`;
}
