/** Changes a solution in small ways. A mutant that still passes shows a gap in the checks. */
import { parseSync } from "vite";
import {
  childrenOf,
  isLoop,
  type Node,
  type NodeOf,
} from "../../../machine/typescript/compile/tree.ts";
import { cppEdits, type Edit } from "./cpp-edits.ts";

/** How a mutant is named to an author. Neither text has a line break. */
export interface Change {
  /** The lines that are changed, and what they become: nothing, if they are dropped. */
  from: string;
  to: string;
  /** From 2 up, where the same change is made to lines that read alike. */
  nth?: number;
}

export interface Mutant extends Change {
  line: number;
  source: string;
}

const OPERATORS: Record<string, string[] | undefined> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["/"],
  "&&": ["||"],
  "||": ["&&"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "*=": ["+="],
  "/=": ["*="],
};

/** Moves a loop's bound the way that changing its operator does not. */
const BOUNDS: Record<string, string | undefined> = { "<": "-", "<=": "+", ">": "+", ">=": "-" };
const MATH: Record<string, string | undefined> = {
  floor: "ceil",
  ceil: "floor",
  min: "max",
  max: "min",
};
const DROPPED = /^(Expression|Return|Break|Continue|Throw|If)Statement$/;

type Operation = NodeOf<"BinaryExpression" | "LogicalExpression" | "AssignmentExpression">;

function operatorEdits({ left, right, operator }: Operation, source: string): Edit[] {
  const start = left.end + source.slice(left.end, right.start).indexOf(operator);
  const end = start + operator.length;
  return (OPERATORS[operator] ?? []).map((text) => ({ start, end, text }));
}

function boundEdits(test: Node | null | undefined): Edit[] {
  if (test?.type === "LogicalExpression") return [test.left, test.right].flatMap(boundEdits);
  if (test?.type !== "BinaryExpression" || test.right.type === "Literal") return [];
  const sign = BOUNDS[test.operator];
  return sign ? [{ start: test.end, end: test.end, text: ` ${sign} 1` }] : [];
}

function otherValues(value: unknown): string[] {
  if (typeof value === "number") return [String(value + 1), String(value - 1)];
  if (typeof value === "boolean") return [String(!value)];
  return typeof value === "string" ? [value === "" ? '"?"' : '""'] : [];
}

function editsOf(node: Node, parent: Node, source: string): Edit[] {
  const becomes = (text: string, { start, end }: Node = node): Edit[] => [{ start, end, text }];
  if (DROPPED.test(node.type)) {
    const isInList = /^(Program|BlockStatement|SwitchCase)$/.test(parent.type);
    return becomes(isInList ? "" : "{}");
  }
  if (isLoop(node)) return "test" in node ? boundEdits(node.test) : [];
  switch (node.type) {
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression":
      return operatorEdits(node, source);
    case "UpdateExpression": {
      const start = node.prefix ? node.start : node.end - 2;
      return [{ start, end: start + 2, text: node.operator === "++" ? "--" : "++" }];
    }
    case "UnaryExpression":
      return "!-".includes(node.operator)
        ? [{ start: node.start, end: node.start + 1, text: "" }]
        : [];
    case "Literal":
      return otherValues(node.value).flatMap((text) => becomes(text));
    case "MemberExpression": {
      const name = /^Math\.(\w+)$/.exec(source.slice(node.start, node.end))?.[1];
      const other = name && MATH[name];
      return other ? becomes(other, node.property) : [];
    }
    default:
      return [];
  }
}

const RUNS = /^TS(As|NonNull|Satisfies)Expression$/;

function editsIn(node: Node, parent: Node, source: string): Edit[] {
  const type: string = node.type;
  if (type === "ImportDeclaration" || (type.startsWith("TS") && !RUNS.test(type))) return [];
  const inner = childrenOf(node).flatMap((child) => editsIn(child, node, source));
  return [...editsOf(node, parent, source), ...inner];
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const parse = (source: string): ReturnType<typeof parseSync> => parseSync("solution.ts", source);
// Oxc's tree is ESTree with types added, as Acorn's is without them.
const treeOf = (source: string): NodeOf<"Program"> =>
  parse(source).program as unknown as NodeOf<"Program">;

/**
 * Where the lines begin that only try a solution out: those at its end that declare no function or
 * class, and that the starter has too.
 */
export function startOfTrial(solution: string, starter: string): number {
  let start = solution.length;
  for (const node of treeOf(solution).body.toReversed()) {
    const isGiven = oneLine(starter).includes(oneLine(solution.slice(node.start, node.end)));
    if (!isGiven || /^(Function|Class|Export|Import|TS)/.test(node.type)) break;
    start = node.start;
  }
  return start;
}

/** Every mutant of the statements that begin before `end`, in the order of the source. */
export function mutantsOf(source: string, end = source.length): Mutant[] {
  const tree = treeOf(source);
  const edits = tree.body.flatMap((node) => (node.start < end ? editsIn(node, tree, source) : []));
  return applied(source, edits, (changed) => parse(changed).errors.length === 0);
}

export function cppMutantsOf(source: string, end = source.length): Mutant[] {
  const edits = cppEdits(source, OPERATORS, BOUNDS).filter(({ start }) => start < end);
  return applied(source, edits, () => true);
}

function applied(source: string, edits: Edit[], isValid: (changed: string) => boolean): Mutant[] {
  const seen = new Map<string, number>();
  const sources = new Set([source]);
  return edits
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end, text }): Mutant[] => {
      const [before, after] = [source.slice(0, start), source.slice(end)];
      const changed = before + text + after;
      if (sources.has(changed) || !isValid(changed)) return [];
      sources.add(changed);
      const [head, tail] = [before.slice(before.lastIndexOf("\n") + 1), after.split("\n", 1)[0]];
      const from = oneLine(head + source.slice(start, end) + tail);
      const to = oneLine(head + text + tail);
      const count = (seen.get(`${from}\n${to}`) ?? 0) + 1;
      seen.set(`${from}\n${to}`, count);
      const line = before.split("\n").length;
      return [{ from, to, ...(count > 1 && { nth: count }), line, source: changed }];
    });
}
