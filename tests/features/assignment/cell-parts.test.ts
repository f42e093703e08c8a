import { expect, test } from "vitest";
import { importPartChecks, loadAssignments } from "../../../src/features/assignment/build/index.ts";
import { scorePart } from "../../../src/features/assignment/index.ts";
import { writtenExercises } from "../../../src/features/exercise/build/index.ts";
import { cutPuzzle } from "../../../src/features/exercise/build/parsons/read.ts";
import { run } from "../../../src/machine/run.ts";
import { temporaryFolder } from "../../temporary-folder.ts";
import { useAssignments } from "./course.ts";

const [QUESTION, PUZZLE] = [
  "dynamic-arrays/memory-bugs/no-crash",
  "references/linked-nodes/append-a-node",
];

function set(parts: string) {
  const lessons = "dynamic-arrays/memory-bugs, references/linked-nodes";
  useAssignments(`{ id: a, parts: { ${parts} } }`, `  - { title: More, lessons: [${lessons}] }`);
  return loadAssignments()[0];
}

async function pointsOf(id: string, version: number, saved: Record<string, unknown>) {
  const assignment = set(`${id}: 10`);
  const checks = await importPartChecks(assignment, temporaryFolder({}));
  const records = new Map(
    Object.entries(saved).map(([key, data]) => [key, { version, savedAt: 1, data }]),
  );
  const work = { records, damaged: new Map() };
  return (await scorePart(assignment.parts[0], { work }, checks.get(id)!, run)).points;
}

test("a question earns its points by the first answer, in either language", async () => {
  const answer = (isRight: boolean, at: number) => ({ choices: ["A"], isRight, at });
  const record = (first, ...later) => ({ first, later, tried: [] });
  const key = `prediction/${QUESTION}`;
  const points = (saved) => pointsOf(QUESTION, 2, saved);
  expect(await points({})).toBe(0);
  expect(await points({ [key]: record(answer(true, 1), answer(false, 2)) })).toBe(10);
  expect(await points({ [key]: record(answer(false, 1), answer(true, 2)) })).toBe(0);
  expect(
    await points({ [key]: record(answer(true, 2)), [`${key}.cpp`]: record(answer(false, 1)) }),
  ).toBe(0);
});

test.each(["typescript", "cpp"] as const)(
  "a puzzle is marked by running its own lines, in %s",
  async (language) => {
    const exercise = writtenExercises().find(({ id }) => id === "append-a-node")!;
    const { order } = cutPuzzle(exercise, language);
    const key = `puzzle-pass/${PUZZLE}${language === "cpp" ? ".cpp" : ""}`;
    const points = (lines: string[]) => pointsOf(PUZZLE, 1, { [key]: { lines } });
    expect(await points(order)).toBe(10);
    expect(await points(order.toReversed())).toBe(0);
    expect(await points([order.join(" ")])).toBe(0);
  },
);

test.each([
  ["dynamic-arrays/memory-bugs/no-crush: 1", "no such <Question> or <Parsons>"],
  ["sorting/heapsort/any: 1", "has no lesson sorting/heapsort"],
  [`${QUESTION}: { points: 1, file: a.cpp }`, "only an exercise can have"],
])("the part %s is refused", (parts, cause) => {
  expect(() => set(parts)).toThrow(cause);
});
