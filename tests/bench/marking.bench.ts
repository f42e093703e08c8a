// How long `stepbook marks` takes over a class in which everyone answers every exercise.
// A number as the argument sets the size of the class.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { readAnswer, readAnswers } from "../../src/features/exercise/build/files.ts";
import { shownExercises } from "../../src/features/marking/build/markable.ts";
import { seededRandom } from "../../src/trace/random.ts";
import { handedIn } from "../features/marking/files.ts";
import { report } from "./bench.ts";

const STUDENTS = Number(process.argv[2] ?? 200);
const TARGET_SECONDS = (300 * STUDENTS) / 200;
const WRONG_SHARE = 0.1;
/** One student in this many has an answer that never ends. */
const ENDLESS_EVERY = 10;

const random = seededRandom(1);
const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
const exercises = shownExercises().map((exercise) => ({
  id: exercise.id,
  right: [readAnswer(exercise, "solution.ts"), ...readAnswers(exercise, "answers").values()],
  wrong: [readAnswer(exercise, "starter.ts"), ...readAnswers(exercise, "mistakes").values()],
}));

const folder = mkdtempSync(join(tmpdir(), "stepbook-class-"));
const shouldPass = new Set<string>();
for (let student = 0; student < STUDENTS; student++) {
  const name = `Student ${student}`;
  const endless = student % ENDLESS_EVERY === 0 ? pick(exercises) : undefined;
  const codes: Record<string, string> = {};
  for (const exercise of exercises) {
    const isRight = exercise !== endless && random() >= WRONG_SHARE;
    const answer = pick(isRight ? exercise.right : exercise.wrong);
    // No two students' code is the same, so no verdict can be used twice.
    const own = `${answer}\nconst student${student} = ${student};\n`;
    codes[`draft/${exercise.id}`] = exercise === endless ? `while (true) {}\n${own}` : own;
    if (!isRight) continue;
    codes[`pass/${exercise.id}`] = own;
    shouldPass.add(`${name} ${exercise.id}`);
  }
  writeFileSync(join(folder, `${student}.json`), handedIn(name, codes));
}

const started = performance.now();
const { stdout } = spawnSync(process.execPath, ["src/cli/stepbook.js", "marks", folder, "--json"], {
  encoding: "utf8",
  maxBuffer: Infinity,
  stdio: ["ignore", "pipe", "inherit"],
});
const seconds = (performance.now() - started) / 1000;
rmSync(folder, { recursive: true });

type Line = { name: string; marks: Record<string, { status: string }> };
const marks = stdout
  .trim()
  .split("\n")
  .map((line): Line => JSON.parse(line))
  .flatMap(({ name, marks }) =>
    Object.entries(marks).map(([id, { status }]) => ({ name, id, status })),
  );
const wrongly = marks.filter(
  ({ name, id, status }) =>
    status === "unchecked" || (status === "passed") !== shouldPass.has(`${name} ${id}`),
);
const stopped = marks.filter(({ status }) => status === "stopped");

console.log(`${STUDENTS} submissions of ${exercises.length} answers each, all different.`);
console.log(`${shouldPass.size} of the ${marks.length} answers are right.`);
console.log(
  `${new Set(stopped.map(({ name }) => name)).size} submissions are endless: ${stopped.length} answers ran to a limit.`,
);
if (wrongly.length > 0) console.table(wrongly);
const missing = STUDENTS * exercises.length - marks.length;
report("Answers marked wrongly or not at all", wrongly.length + missing, "", { atMost: 0 });
report(`Marking on ${availableParallelism()} cores`, seconds, " s", { atMost: TARGET_SECONDS });
