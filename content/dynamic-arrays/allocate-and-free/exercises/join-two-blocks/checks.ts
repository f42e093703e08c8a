import { check, type Mistakes, type Program, type RunOptions } from "stepbook/checks";
import { firstFault, freesNoBlock } from "../../../block-checks.ts";

const blockOf = (name: string, values: number[]) => [
  `const ${name} = alloc(${values.length});`,
  ...values.map((value, index) => `${name}[${index}] = ${value};`),
];

function join(t: Program, a: number[], b: number[], options?: RunOptions) {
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

export const checks = [
  check("Returns a new block with both sets of values", async (t) => {
    const a = t.array(() => t.int(1, 99), { max: 4 });
    const b = t.array(() => t.int(1, 99), { max: 4 });
    const { returned } = await join(t, a, b);
    t.equal(returned, { a, b, both: [...a, ...b] }, "The blocks do not hold what they should.");
  }),
  check("Makes a new block even when one is empty", async (t) => {
    t.returns(await join(t, [], [5, 6]), {
      a: [],
      b: [5, 6],
      both: [5, 6],
    });
    t.returns(await join(t, [5, 6], []), {
      a: [5, 6],
      b: [],
      both: [5, 6],
    });
  }),
];

/** Whose block `join` freed, if that is what went wrong. */
async function freedInJoin(t: Program) {
  const fault = await firstFault(t, [
    (options) => join(t, [1], [2], options),
    (options) => join(t, [], [2], options),
    (options) => join(t, [1], [], options),
  ]);
  if (!fault?.freedIn.includes("join")) return undefined;
  return fault.allocatedIn.includes("join") ? "its own" : "the caller's";
}

export const mistakes: Mistakes = {
  "returns-an-array": (_t, failure) => freesNoBlock(failure),
  "writes-over-a": (_t, { problem }) => problem?.kind === "uninitialized",
  "frees-the-loan": async (t) => (await freedInJoin(t)) === "the caller's",
  "frees-the-result": async (t) => (await freedInJoin(t)) === "its own",
  "returns-the-loan": (_t, { problem }) => problem?.kind === "double-free",
};
