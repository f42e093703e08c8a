import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { runCell } from "../../src/course/cells/cell-run.ts";
import { loadCourse } from "../../src/course/course.ts";
import { LANGUAGES } from "../../src/course/languages.ts";
import type { LanguageName } from "../../src/machine/request.ts";
import { claimsOf } from "../../src/features/exercise/build/claims.ts";
import { tryMutants } from "../../src/features/exercise/build/try-mutants.ts";
import { lessonExercises } from "../../src/features/exercise/build/exercises.ts";
import { createExercise, createLesson } from "../../src/cli/scaffold.ts";
import { lessonTasks } from "../../src/features/progress/build/tasks.ts";
import { run } from "../../src/machine/run.ts";
import { stepbook } from "./stepbook.ts";
import { temporaryFolder } from "../temporary-folder.ts";

const SETTINGS = `# Mine.
version: 1
title: Book
chapters:
  - id: sorting
    title: Sorting
    lessons:
`;

function scaffold() {
  // Inside the project, where the checks can import "stepbook/checks".
  const content = temporaryFolder({ "course.yaml": SETTINGS }, resolve(".cache"));
  createLesson("sorting/gnome", 'Gnomes: "$&" #1', content);
  createExercise("sorting/gnome", "add-up", "Add up", content);
  const [lesson] = loadCourse(content).lessons;
  const [exercise] = lessonExercises(lesson);
  const prove = async (language: LanguageName = "typescript") => {
    for (const claim of claimsOf(exercise, [], run, language)) await claim.prove();
  };
  return { content, lesson, exercise, prove };
}

test("new lessons are listed, in new chapters too, and the settings keep their comments", () => {
  const { content } = scaffold();
  createLesson("graphs/paths", "Paths", content);
  createLesson("sorting/pancake", "Pancake", content);
  expect(loadCourse(content).lessons.map(({ id, title }) => [id, title])).toEqual([
    ["sorting/gnome", 'Gnomes: "$&" #1'],
    ["sorting/pancake", "Pancake"],
    ["graphs/paths", "Paths"],
  ]);
  expect(readFileSync(join(content, "course.yaml"), "utf8")).toMatch(/^# Mine\./);
});

test("the new lesson's program runs, and its new exercise is shown and sound", async () => {
  const { lesson, prove } = scaffold();
  const cell = { id: "a", file: "smallest.ts", call: "smallest", input: [1, 2, 3, 4] };
  const { trace } = await runCell(lesson, cell);
  expect(trace.countsAt(trace.steps).comparisons).toBe(3);
  expect(lessonTasks(lesson)).toMatchObject([{ id: "add-up", title: "Add up" }]);
  await prove();
  await prove("cpp");
});

test.each(LANGUAGES)(
  "no mutant of the new exercise's solution passes its checks: %s",
  async (language) => {
    const { tried, equivalent, problems } = await tryMutants(scaffold().exercise, run, language);
    expect(tried).toBeGreaterThan(5);
    expect({ equivalent, problems }).toEqual({ equivalent: 0, problems: [] });
  },
);

test.each([
  ["starter.ts", "solution.ts", "starter.ts: It passes the checks as it stands.\nFix:"],
  ["starter.ts", "task.md", "Make the starter a program that can run."],
  ["solution.ts", "starter.ts", 'solution.ts: It fails "Adds up any array".'],
  ["mistakes/skips-the-first.ts", "solution.ts", "skips-the-first.ts: This mistake passes."],
  ["mistakes/skips-the-first.ts", "starter.ts", "It gets no explanation."],
])("an exercise whose %s is a copy of %s is not sound", async (target, source, message) => {
  const { exercise, prove } = scaffold();
  writeFileSync(join(exercise.folder, target), readFileSync(join(exercise.folder, source)));
  await expect(prove()).rejects.toThrow(message);
});

test.each([
  ["new lesson sorting/bubble-sort", "content/sorting/bubble-sort/ exists already."],
  ["new lesson ../outside", '".." must be lower-case letters'],
  ["new exercise sorting/bubble-sort find-largest", "has that id already."],
  ["verify sorting/nothing", 'There is no lesson "sorting/nothing".'],
])("stepbook %s is refused", (call, message) => {
  const { status, stderr } = stepbook(...call.split(" "));
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
