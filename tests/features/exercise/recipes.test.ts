// Each kind of check that the course needs, on a right answer and on wrong ones.
import { expect, test } from "vitest";
import {
  enoughDraws,
  numberAfter,
  shares,
  type Check,
} from "../../../src/features/exercise/rules/checks.ts";
import { judge } from "./judge.ts";

const LIBRARY = 'import { alloc, exit, free, print, readFile, readLine } from "stepbook";\n';
const DATA = {
  files: { "Words.txt": "four\nfive\nnine\n" },
  modules: { "node.ts": "export class Node { next = null; constructor(public value) {} }" },
};

function recipe(
  name: string,
  body: Check["body"],
  right: string[],
  wrong: [string, string][],
): void {
  test(name, async () => {
    for (const source of right) {
      expect((await judge(LIBRARY + source, body, DATA))?.message, source).toBeUndefined();
    }
    for (const [source, message] of wrong) {
      expect((await judge(LIBRARY + source, body, DATA))?.message, source).toContain(message);
    }
  });
}

recipe(
  "rows in any layout, with the argument unchanged",
  async (t) => {
    const rows = [
      [101, 102],
      [103, 104],
    ];
    const run = await t.call("show", [rows]);
    t.printsRows(run, rows);
    t.unchanged(run);
  },
  [
    "function show(r) { for (const row of r) console.log(row.join('-')); } show([[104, 101]]);",
    "const show = (r) => { console.log('Mon Tue'); r.forEach((row, i) => print('\\x1b[101m#', i, ': ', row.join(', '), '\\n')); };",
  ],
  [
    ["const show = (r) => print(r.flat().join(' '));", "line of its own"],
    ["const show = (r) => r.forEach((row) => console.log(row[0], row[1], row[2]));", "`undefined`"],
    ["function show(r) { while (r.length) console.log(r.shift()); }", "changes what it was given"],
    ["const show = (r) => r.join();", "prints nothing"],
  ],
);

recipe(
  "a top-level variable whose rows are separate, under a replaced constant",
  async (t) => {
    const { variables } = await t.run({ read: ["record"], constants: { SIZE: 3 } });
    t.equal(variables.record, [[0], [0], [0]], "Wrong size.");
    t.ok(new Set(variables.record as unknown[]).size === 3, "Shared rows.");
  },
  ["const SIZE = 2; const record = Array.from({ length: SIZE }, () => [0]);"],
  [
    ["const SIZE = 2; const record = Array(SIZE).fill([0]);", "Shared rows"],
    ["const SIZE = 2; const record = [[0], [0]];", "Wrong size"],
  ],
);

recipe(
  "a deep copy",
  async (t) => {
    const run = await t.call("copy", [[[1], [2]]]);
    t.returns(run, [[1], [2]]);
    t.ok(!shares(run.returned, run.args), "Shallow.");
  },
  ["const copy = (a) => a.map((row) => [...row]);"],
  [["const copy = (a) => [...a];", "Shallow"]],
);

const PICK = `function pick(name) {
  const text = readFile(name);
  if (text === undefined) { console.log("Unable to open " + name + " file. "); exit(); }
  return text.split("\\n")[Math.floor(Math.random() * 3)];
}`;
recipe(
  "a random line of a file, and exit for a missing one",
  async (t) => {
    const { returned } = await t.sample<string>("pick", ["Words.txt"], enoughDraws(3));
    t.equal(new Set(returned), new Set(["four", "five", "nine"]), "Not every word.");
    const missing = await t.call("pick", ["Nope.txt"], { allow: ["exit"] });
    t.prints(missing, "Unable to open Nope.txt file.");
    t.ok(missing.exited, "No exit.");
  },
  [PICK],
  [
    [PICK.replace("* 3", "* 2"), "Not every word"],
    [PICK.replace("exit()", "return ''"), "No exit"],
    [PICK.replace("Unable", "unable"), "line 1"],
  ],
);

recipe(
  "input read into an argument, after a test call that reads too",
  async (t) => {
    const { args } = await t.call("read", [[]], { stdin: ["AB"] });
    t.equal(args, [["A", "B"]], "Not read.");
  },
  [
    "function read(g) { g.push(...readLine('? ')); }",
    "function read(g) { g.push(...readLine()); } read([]);",
  ],
  [["function read(g) { readLine(); readLine(); }", "no more to give"]],
);

const GAME = `function play() {
  const secret = Math.floor(Math.random() * 9);
  let gap;
  do { gap = Math.abs(Number(readLine("Guess: ")) - secret); console.log("Off by", gap); } while (gap > 0);
}`;
recipe(
  "a dialogue whose secret is random",
  async (t) => {
    const start = await t.talk({ main: "play", seed: t.int(1, 2) });
    const secret = numberAfter((await start.reply("0")).output, "off by");
    const end = await (await start.reply("9")).reply(String(secret));
    t.equal(numberAfter(end.output, "off by"), 0, "No win.");
    t.ok(!end.waiting, "Plays on.");
  },
  [GAME, `${GAME} play();`],
  [
    [GAME.replace("gap > 0", "true"), "Plays on"],
    [GAME.replace("gap > 0", "false"), "should have asked"],
  ],
);

const STACK = `class Stack { data = alloc(2); size = 0; push(x) { this.data[this.size++] = x; } dispose() { free(this.data); } }`;
recipe(
  "a class that must not leak, whatever a test call leaves behind",
  async (t) => {
    const code =
      "const s = new Stack(); s.push(x); const top = s.data[0]; s.dispose(); return top;";
    t.returns(await t.drive(code, { x: 7 }), 7);
  },
  [STACK, `${STACK} new Stack();`],
  [[`${STACK.replace("free(this.data);", "")} new Stack();`, "free"]],
);

recipe(
  "a linked list from the exercise's own module",
  async (t) => {
    const code = `
      import { Node } from "./node";
      return prepend(new Node(2), 1);`;
    t.returns(await t.drive(code), { value: 1, next: { value: 2, next: null } });
  },
  [
    "import { Node } from './node'; function prepend(l, v) { const n = new Node(v); n.next = l; return n; }",
  ],
  [["function prepend(l) { l.next = l; return l; }", "wrong value"]],
);
