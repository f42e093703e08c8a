import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tryMutants } from "../../../src/features/exercise/build/try-mutants.ts";
import { mutantsOf, startOfTrial } from "../../../src/features/exercise/build/mutants.ts";
import { run } from "../../../src/machine/run.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

test("changes operators, bounds, constants and statements, and no type or import", () => {
  const source = `import { print } from "stepbook";
type Two = 2;
while (i < n) i++;
print(Math.floor(-x) + 2, "no");`;
  expect(mutantsOf(source).map(({ to }) => to)).toEqual([
    "while (i <= n) i++;",
    "while (i > n) i++;",
    "while (i < n - 1) i++;",
    "while (i < n) {}",
    "while (i < n) i--;",
    "",
    'print(Math.ceil(-x) + 2, "no");',
    'print(Math.floor(x) + 2, "no");',
    'print(Math.floor(-x) - 2, "no");',
    'print(Math.floor(-x) + 3, "no");',
    'print(Math.floor(-x) + 1, "no");',
    'print(Math.floor(-x) + 2, "");',
  ]);
});

test("tells the same change to like lines apart", () => {
  const dropped = mutantsOf("f();\ng();\nf();").map(({ from, nth, line }) => [from, nth, line]);
  expect(dropped).toEqual([
    ["f();", undefined, 1],
    ["g();", undefined, 2],
    ["f();", 2, 3],
  ]);
});

test("the trial is what ends both the solution and the starter", () => {
  const solution = "const k = 1;\nfunction f() {}\nconst mine = 2;\nf(1);";
  expect(solution.slice(startOfTrial(solution, "const k = 1;\nf(1);"))).toBe("f(1);");
});

async function problemsWith(listed?: string) {
  const folder = temporaryFolder({
    "starter.ts": "function twice(x) {}\nconsole.log(twice(4));",
    "solution.ts": "function twice(x) {\n  return x * 2;\n}\nconsole.log(twice(4));",
    "checks.ts": `export const checks = [{ name: "doubles", cases: 1, body: async (t) => t.returns(await t.call("twice", [0]), 0) }];`,
  });
  if (listed) writeFileSync(join(folder, "equivalent-mutants.yaml"), listed);
  const exercise = {
    id: "twice",
    folder,
    files: [],
    mistakes: {},
    cpp: {},
    languages: ["typescript"],
  };
  const { tried, problems } = await tryMutants(exercise, run, "typescript");
  expect(tried).toBe(4);
  return problems.map(({ problem }) => problem);
}

test("lists the survivors in a form that can be pasted into the list of right answers", async () => {
  const [problem] = await problemsWith();
  expect(problem.match(/to: .*/g)).toEqual([
    "to: return x / 2;",
    "to: return x * 3;",
    "to: return x * 1;",
  ]);
  const listed = problem.replace(/.*/, "- reason: Only 0 is ever doubled.\n  changes:");
  expect(await problemsWith(listed)).toEqual([]);

  const more = `${listed}\n    - { from: "return x * 2;", to: "" }\n    - { from: "x++;", to: "" }`;
  expect(await problemsWith(more)).toEqual([
    expect.stringMatching(/but they fail the checks[^]*return x \* 2/),
    expect.stringMatching(/not mutants of the solution[^]*x\+\+/),
  ]);
});
