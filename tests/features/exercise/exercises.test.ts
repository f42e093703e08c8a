import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exerciseData } from "../../../src/features/exercise/build/files.ts";
import { lessonExercises, loadExercises } from "../../../src/features/exercise/build/exercises.ts";
import { shownExercises } from "../../../src/features/marking/build/markable.ts";
import { shownIn } from "../../../src/features/exercise/build/shown.ts";
import { lessonTasks } from "../../../src/features/progress/build/tasks.ts";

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
  expect(shownIn(lesson).map(({ id }) => id)).toEqual(["b", "a"]);
});

test("an exercise is offered in its readers' languages, and C++ alone leaves a book without it", () => {
  const lesson = lessonWith("a", "b", "c");
  for (const id of ["a", "b", "c"]) {
    for (const name of ["starter", "solution"])
      writeFileSync(join(lesson.folder, "exercises", id, `${name}.cpp`), "");
  }
  rmSync(join(lesson.folder, "exercises/c/starter.ts"));
  const text =
    '<Exercise id="a" />\n\n<Cpp>\n\n<Exercise id="b" />\n\n</Cpp>\n\n<Exercise id="c" />';
  writeFileSync(join(lesson.folder, "index.mdx"), text);
  expect(shownIn(lesson, { cpp: true })).toMatchObject([
    { id: "a", languages: ["typescript", "cpp"], only: undefined },
    { id: "b", languages: ["cpp"], only: "cpp" },
    { id: "c", languages: ["cpp"], only: undefined },
  ]);
  expect(shownIn(lesson, { cpp: false })).toMatchObject([{ id: "a", languages: ["typescript"] }]);
});

const TAGS = '<Exercise id="a" />\n<Practice id="p" task="bubble" />';

test.each([
  `{/* ${TAGS} */}`,
  `{/*\n\n${TAGS}\n\n*/}`,
  `{ /* A note. */ /* ${TAGS} */ }`,
  `\`\`\`mdx\n${TAGS}\n\`\`\``,
  `~~~\n${TAGS}\n~~~`,
  `\`\`\`\`md\n\`\`\`\n${TAGS}\n\`\`\`\n\`\`\`\``,
  `Write \`\`${TAGS.replace("\n", " ")}\`\`.`,
  `<Aside title='${TAGS}'>Note.</Aside>`,
])("nothing in %j counts towards progress or marks", (hidden) => {
  const lesson = lessonWith("a", "b");
  const text = `---\ntitle: <Exercise id="a" />\n---\n\n${hidden}\n\n<Exercise\n  id = {"b"}\n/>`;
  writeFileSync(join(lesson.folder, "index.mdx"), text);
  expect(lessonTasks(lesson).map(({ id }) => id)).toEqual(["b"]);
  expect(shownExercises({ lessons: [lesson] }).map(({ id }) => id)).toEqual(["b"]);
});

test.each([
  [
    "points: 5",
    'no setting "points" here.\nFix: Remove it. An assignment in course.yaml gives points',
  ],
  ["hidden: true", "Fix: Remove it, or use one of: title, hints,"],
  ["optinal: true", 'Fix: Write "optional".'],
  ["buildsOn:\n  - id: b", "Fix: List the ids of exercises"],
])("%j in a task gets advice that fits", (setting, advice) => {
  const lesson = lessonWith("a");
  const task = `---\ntitle: A\nhints: [Try.]\n${setting}\n---\n`;
  writeFileSync(join(lesson.folder, "exercises/a/task.md"), task);
  expect(() => lessonExercises(lesson)).toThrow(advice);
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
