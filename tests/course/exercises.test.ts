import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exerciseData } from "../../src/course/exercise-files.ts";
import { lessonExercises, loadExercises } from "../../src/course/exercises.ts";

function lessonWith(...ids: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "stepbook-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const id of ids) {
    const model = "content/start/how-to-use/exercises/find-largest";
    cpSync(model, join(folder, "exercises", id), { recursive: true });
  }
  return { id: "chapter/lesson", folder };
}

test("lists exercises in the order of the lesson", () => {
  const lesson = lessonWith("a", "b");
  writeFileSync(join(lesson.folder, "index.mdx"), '<Exercise id="b" />\n<Exercise id="a" />');
  expect(lessonExercises(lesson).map(({ id }) => id)).toEqual(["b", "a"]);
});

test("gives an answer only the modules that the starter imports", () => {
  const [exercise] = lessonExercises(lessonWith("a"));
  writeFileSync(join(exercise.folder, "starter.ts"), 'import { one } from "./helper";');
  writeFileSync(join(exercise.folder, "helper.ts"), "export const one = 1;");
  expect(exerciseData(exercise).modules).toEqual({ "helper.ts": "export const one = 1;" });
});

test("names what is wrong with a folder", () => {
  expect(() => lessonExercises(lessonWith("My Sort"))).toThrow("cannot be an exercise's id");
  expect(() => loadExercises([lessonWith("a"), lessonWith("a")])).toThrow('an exercise "a" too');

  const lesson = lessonWith("a");
  const [exercise] = lessonExercises(lesson);
  writeFileSync(join(exercise.folder, "mistakes", "new.ts"), "");
  expect(() => exerciseData(exercise)).toThrow('"new" is in mistakes/ but not in task.md');
  rmSync(join(exercise.folder, "checks.ts"));
  expect(() => lessonExercises(lesson)).toThrow("There is no checks.ts.\nFix: Create it.");
});
