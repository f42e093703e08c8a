import ts from "typescript";
import { expect, test } from "vitest";
import {
  COMPILER_OPTIONS,
  SANDBOX_GLOBALS,
  isWorthShowing,
} from "../../../src/player/editor/type-checks.ts";

const NODE = "class Link { value = 0; next: Link | null = null; }\n";

const RIGHT = [
  `${NODE}function f(head: Link | null) { let prev = null; for (let node = head; node; node = node.next) { if (prev) prev.next = null; prev = node; } return prev; }`,
  `${NODE}function reverse(node: Link | null) { let prev = null; while (node) { const next = node.next; node.next = prev; prev = node; node = next; } return prev; }`,
  "let best = undefined; for (const x of [1, 2]) if (best === undefined || x > best) best = x;",
  "const out = []; out.push(1); const rows = [[], []]; rows[0].push(2);",
  "const seen = []; function note(x) { seen.push(x); return seen[0] + 1; }",
  "let head = null; function add(value) { head = { value, next: head }; }",
  "const a = { value: 1, next: null }; a.next = { value: 2, next: null };",
  "class Stack { items = []; top = null; push(x: number) { this.items.push(x); this.top = x; } }",
  "const counts = {}; counts['a'] = 1; counts.b = 2; for (const key in counts) counts[key]++;",
  "function link(value, next = null) { return { value, next }; } link(1, link(2));",
  "function fact(n) { return n < 2 ? 1 : n * fact(n - 1); } const first = ({ x }, ...rest) => x;",
  "try { JSON.parse('x'); } catch (error) { console.log(error.message); }",
  "setTimeout(() => console.table([performance.now()]), 5);",
];

const WRONG = [
  ["let n = 1; n = 'one';", "not assignable to type 'number'"],
  [`${NODE}new Link().next.value;`, "possibly 'null'"],
  ["const n: number = null;", "Type 'null' is not assignable"],
  ["const a = [1]; a.lenght;", "Did you mean 'length'"],
  ["let prev = null; prev = 5; prev.next;", "does not exist on type 'number'"],
];

const texts = [SANDBOX_GLOBALS, ...RIGHT, ...WRONG.map(([text]) => text)];
const files = new Map(texts.map((text, at) => [at ? `/${at}.ts` : "/sandbox.d.ts", text]));
const options = { ...COMPILER_OPTIONS, lib: ["lib.es2024.d.ts"], types: [] };
const host = ts.createCompilerHost(options);
const { readFile } = host;
host.readFile = (name) => files.get(name) ?? readFile(name);
const program = ts.createProgram([...files.keys()], options, host);

const warningsOf = (text: string): string[] =>
  program
    .getSemanticDiagnostics(program.getSourceFile(`/${texts.indexOf(text)}.ts`))
    .filter(isWorthShowing)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));

test.each(RIGHT)("a right program has no warning: %s", (text) => {
  expect(warningsOf(text)).toEqual([]);
});

test.each(WRONG)("a mistake keeps its warning: %s", (text, warning) => {
  expect(warningsOf(text)).toEqual([expect.stringContaining(warning)]);
});
