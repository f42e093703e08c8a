import { check, type Failure, type Mistakes, type Program } from "stepbook/checks";

const blockOf = (name: string, values: number[]) => [
  `const ${name} = alloc(${values.length});`,
  ...values.map((value, index) => `${name}[${index}] = ${value};`),
];

function join(t: Program, a: number[], b: number[]) {
  const lines = [
    'import { alloc, free } from "stepbook";',
    blockOf("a", a).join(" "),
    blockOf("b", b).join(" "),
    "const both = join(a, b);",
    "const seen = { a: [...a], b: [...b], both: [...both] };",
    "free(a); free(b); free(both);",
    "return seen;",
  ];
  return t.drive(lines.join("\n"));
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

/** Whether the block at fault was freed inside `join`, and whether `join` had allocated it. */
function freedInJoin({ problem, case: failed }: Failure) {
  const lines = failed?.request.source.split("\n") ?? [];
  const start = lines.findIndex((line) => /\bjoin\b.*[{(]/.test(line) && !line.includes("//"));
  const end = lines.findIndex((line, index) => index > start && line.startsWith("}"));
  const isInside = (line = 0) => line > start && line <= end;
  if (!isInside(problem?.block?.freed?.line)) return undefined;
  return isInside(problem?.block?.allocated.line) ? "its own" : "the caller's";
}

export const mistakes: Mistakes = {
  "frees-the-loan": (_t, failure) => freedInJoin(failure) === "the caller's",
  "frees-the-result": (_t, failure) => freedInJoin(failure) === "its own",
  "returns-the-loan": (_t, { problem }) => problem?.kind === "double-free",
  "writes-over-a": (_t, { problem }) => problem?.kind === "uninitialized",
};
