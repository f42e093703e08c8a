import {
  check,
  same,
  type Mistakes,
  type Program,
  type RunOptions,
  type Tester,
} from "stepbook/checks";
import {
  DANGLING,
  expectNewBlock,
  firstFault,
  freesNoBlock,
  returnsAnArgument,
  writesToBlocks,
} from "../../../block-checks.ts";

const blockOf = (name: string, values: number[]) => [
  `const ${name} = alloc(${values.length});`,
  ...values.map((value, index) => `${name}[${index}] = ${value};`),
];

function join(t: Program, a: number[], b: number[], options?: RunOptions) {
  if (t.language === "cpp") return t.call("join", [a, b], options);
  const lines = [
    'import { alloc, free } from "stepbook";',
    blockOf("a", a).join(" "),
    blockOf("b", b).join(" "),
    "const both = join(a, b);",
    "const seen = { a: [...a], b: [...b], both: [...both] };",
    "free(a); free(b); free(both);",
    "return seen;",
  ];
  return t.drive(lines.join("\n"), {}, options);
}

async function expectJoined(t: Tester, a: number[], b: number[]): Promise<void> {
  const run = await join(t, a, b);
  if (t.language === "cpp") return expectNewBlock(t, run, [...a, ...b]);
  t.equal(run.returned, { a, b, both: [...a, ...b] }, "The blocks do not hold what they should.");
}

export const checks = [
  check("Returns a new block with both sets of values", async (t) => {
    await expectJoined(t, t.numbers({ max: 8 }), t.numbers({ max: 8 }));
  }),
  check("Joins blocks of different lengths, zeros and repeats included", async (t) => {
    await expectJoined(t, [4, 0, -7, 4, 9], [0, 4]);
    await expectJoined(t, [0], [8, 8, 0, -1]);
  }),
  check("Makes a new block even when one is empty", async (t) => {
    await expectJoined(t, [], [5, 6]);
    await expectJoined(t, [5, 6], []);
  }),
];

/** Whose block `join` freed, if that is what went wrong. */
async function freedInJoin(t: Program) {
  if (t.language === "cpp") {
    const { args, returned } = await join(t, [1], [2]);
    if (args.includes(DANGLING)) return "the caller's";
    return returned === DANGLING ? "its own" : undefined;
  }
  const fault = await firstFault(t, [
    (options) => join(t, [1], [2], options),
    (options) => join(t, [], [2], options),
    (options) => join(t, [1], [], options),
  ]);
  if (!fault?.freedIn.includes("join")) return undefined;
  return fault.allocatedIn.includes("join") ? "its own" : "the caller's";
}

export const mistakes: Mistakes = {
  "returns-an-array": async (t, failure) => {
    if (t.language !== "cpp") return freesNoBlock(failure);
    const run = await join(t, [1], [2]);
    return run.returned === DANGLING && writesToBlocks(run).length === 0;
  },
  async "writes-over-a"(t) {
    const run = await join(t, [1], [2], { allow: ["uninitialized"] });
    const joined = writesToBlocks(run).at(-1) ?? [];
    return same(joined, [
      { index: 0, value: 1 },
      { index: 0, value: 2 },
    ]);
  },
  "frees-the-loan": async (t) => (await freedInJoin(t)) === "the caller's",
  "frees-the-result": async (t) => (await freedInJoin(t)) === "its own",
  "returns-the-loan": async (t, { problem }) =>
    t.language === "cpp"
      ? returnsAnArgument(await join(t, [1], [])) || returnsAnArgument(await join(t, [], [2]))
      : problem?.kind === "double-free",
};
