/** Puts errors and memory faults into words that a beginner can act on. */
import type { FaultKind } from "../trace/outcome.ts";
import type { Site } from "../trace/program-map.ts";
import type { Position } from "../trace/state.ts";
import { LIBRARY_EXPORTS } from "./compile/link.ts";
import type { ErrorReport } from "./guest/protocol.ts";

export interface ErrorContext {
  site: Site;
  /** The text of what stands before the site's dot or bracket. */
  base: string;
  /** The names of the program's variables. */
  names: string[];
  describeCallee(): string;
}

/** What C++ students write, and what TypeScript has instead. */
const FROM_CPP = new Map([
  ["length", "`length` is a property: write it without `()`."],
  ["size", "An array's length is `.length`, and a `Map`'s or `Set`'s is `.size`, with no `()`."],
  ["push_back", "Arrays grow with `push`."],
  ["pop_back", "Arrays shrink with `pop`."],
  ["cout", "Print with `console.log(...)`."],
  ["cin", "Read input with `readLine` from `stepbook`."],
  ["prompt", "Read input with `readLine` from `stepbook`."],
  ["nullptr", "TypeScript spells it `null`."],
  ["NULL", "TypeScript spells it `null`."],
  ["rand", "`Math.random()` gives a number from 0 up to 1."],
  ["swap", "Swap with `[a[i], a[j]] = [a[j], a[i]]`, or write your own `swap`."],
]);
/** How the errors of blocks begin. They are already in a beginner's words. */
const BOOKS_OWN = /^(`(alloc|free)` |A block's )/;
const OUTSIDE = /^(window|document|fetch|localStorage|process|require|alert|XMLHttpRequest|self)$/;

export const RUN_ON =
  "This line begins with `[`, so it is read as the rest of the line above. End that line with `;`.";

const shortened = (text: string): string => {
  const line = text.replace(/\s*\n\s*/g, " ");
  return line.length > 80 ? `${line.slice(0, 79)}…` : line;
};

function undeclared(name: string, names: string[]): string {
  if (LIBRARY_EXPORTS.includes(name))
    return `Add \`import { ${name} } from "stepbook";\` at the top.`;
  if (OUTSIDE.test(name))
    return "Programs here run in a sandbox, with no page, network or storage.";
  if (names.includes(name))
    return "It is declared elsewhere, but a variable exists only inside the braces that it is declared in.";
  const similar = names.find((other) => other.toLowerCase() === name.toLowerCase());
  if (similar) return `Did you mean \`${similar}\`? Capital letters matter.`;
  return FROM_CPP.get(name) ?? "Check the spelling, or declare it with `let` or `const`.";
}

const frozen = ({ text }: Site, base: string): string =>
  `\`${text}\` cannot be changed: \`${base}\` is frozen.`;

export function explainError(
  { name, message, site: throwSite }: ErrorReport,
  context: ErrorContext,
): string {
  if (name === "") return `The program threw \`${shortened(message)}\`, and nothing caught it.`;
  const plain = `${name}: ${message.slice(0, 1000)}`;
  if (throwSite !== 0) return plain;
  if (BOOKS_OWN.test(message)) return message.replace(/\.?$/, ".");
  const { site, base, names } = context;
  const subject = /^'?([\w$]+)'? is (not defined|not initialized|read-only)/.exec(message);
  const missing = /^Cannot (read|set) properties of (\w+) \(\w+ '(.*)'\)/.exec(message);

  if (subject?.[2] === "not defined")
    return `\`${subject[1]}\` is not defined. ${undeclared(subject[1], names)}`;
  if (subject?.[2] === "not initialized")
    return `\`${subject[1]}\` is used before the line that declares it has run.`;
  if (subject && site.base !== undefined) {
    return frozen(site, base);
  }
  if (subject)
    return `\`${subject[1]}\` is a constant, so it cannot be given a new value. Declare it with \`let\`.`;
  if (missing && base) {
    const [, verb, value, key] = missing;
    const part = site.property === undefined ? `[${key}]` : `.${key}`;
    const advice = base.endsWith("]") ? " The index may be outside the array." : "";
    return `\`${base}\` is \`${value}\`, so it has no \`${part}\` to ${verb}.${advice}`;
  }
  if (/^not a (function|constructor)$/.test(message) && site.text) {
    const isComputed = site.base !== undefined && site.property === undefined;
    const value = isComputed ? "" : ` \`${shortened(context.describeCallee())}\`,`;
    const advice = FROM_CPP.get(site.property ?? "") ?? "Check its name, and what it holds.";
    return `\`${site.text}\` is${value} ${message.replace("constructor", "class")}. ${advice}`;
  }
  if (/not iterable|Symbol\.iterator/.test(message)) {
    return `${site.test ? `\`${site.text}\`` : "A value here"} is not an array or anything else that can be gone through one item at a time.`;
  }
  if (site.base !== undefined && /^(not an object|object is not extensible)$/.test(message)) {
    if (message === "not an object")
      return `\`${site.text}\` cannot be changed, because \`${base}\` is a string or a number. Those are never changed in place: build a new value, and assign that to \`${base}\`.`;
    return frozen(site, base);
  }
  if (message === "invalid array length")
    return "An array's length must be a whole number, 0 or more.";
  return plain;
}

export interface Fault {
  kind: FaultKind;
  /** The name of the block where it was used, if the line gives one. */
  base: string;
  key: string;
  isWrite: boolean;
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
  length,
  allocated,
  freed,
}: Fault): string {
  const slot = base && key ? `\`${base}[${key}]\`` : key ? `slot ${key} of a block` : "a block";
  const act = `This line ${isWrite ? "writes to" : "reads"} ${slot}`;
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
