// `stepbook marks` on two cores, against checking the same answers one by one on one core.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exerciseData, importChecks } from "../../src/features/exercise/build/files.ts";
import { checkAnswer } from "../../src/features/exercise/index.ts";
import { runner } from "../../src/machine/node.ts";
import { handedIn } from "../features/marking/files.ts";
import { GROUP, HOMEWORK, makeClass, type Student } from "./class.ts";
import { hold, report, timed } from "./figures.ts";

/** The cores that this process may use. Only Linux has `taskset`. */
function allowedCores(): number[] {
  const answer = execFileSync("taskset", ["-p", `${process.pid}`], { encoding: "utf8" });
  const mask = BigInt(`0x${answer.trim().split(" ").at(-1)}`).toString(2);
  return [...mask].reverse().flatMap((bit, core) => (bit === "1" ? core : []));
}

const cores = allowedCores().slice(0, 2);
assert.equal(cores.length, 2, "This measurement needs two cores.");
execFileSync("taskset", ["-apc", `${cores[0]}`, `${process.pid}`]);

/** Times the whole command, and checks every mark that it gives. */
async function mark(students: Student[]): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "stepbook-class-"));
  for (const { name, answers } of students) {
    const drafts = answers.map(({ code }, column) => [`draft/${HOMEWORK[column].id}`, code]);
    writeFileSync(join(folder, `${name}.json`), handedIn(name, Object.fromEntries(drafts)));
  }
  const only = HOMEWORK.flatMap(({ id }) => ["--only", id]);
  const command = [process.execPath, "src/cli/stepbook.js", "marks", folder, "--json", ...only];
  let output = { stdout: "", stderr: "" };
  const time = await timed(() => {
    output = spawnSync("taskset", ["-c", cores.join(), ...command], { encoding: "utf8" });
  });
  rmSync(folder, { recursive: true });

  assert.ok(output.stdout, output.stderr);
  const lines = output.stdout.trim().split("\n");
  const rows = lines.map((line) => JSON.parse(line));
  for (const { name, answers } of students) {
    const { marks } = rows.find((row) => row.name === name);
    for (const [column, { isRight }] of answers.entries()) {
      const { id } = HOMEWORK[column];
      assert.match(marks[id].status, isRight ? /passed/ : /failed|stopped/, `${name}, ${id}`);
    }
  }
  return time;
}

/** Exercise by exercise, which is the order that marking takes too. */
async function checkOneByOne(students: Student[]): Promise<void> {
  for (const [column, exercise] of HOMEWORK.entries()) {
    const [data, checks] = [exerciseData(exercise), await importChecks(exercise)];
    for (const { answers } of students) {
      const { code, isRight } = answers[column];
      assert.equal((await checkAnswer(data, checks, code, runner)).passed, isRight);
    }
  }
}

const students = makeClass(10 * GROUP);
const half = students.length / 2;

// Half before and half after, so that both sides meet the same machine.
let oneByOne = await timed(() => checkOneByOne(students.slice(0, half)));
const startUp = await mark([{ name: "No answers", answers: [] }]);
const small = await mark(students.slice(0, GROUP));
const large = await mark(students);
oneByOne += await timed(() => checkOneByOne(students.slice(half)));

hold("Marking on two cores, against checking one by one on one", large / oneByOne, 0.7);
// A cost that is the same for any class would hide the growth.
hold("Ten times the students", (large - startUp) / (small - startUp), 12);
report(`Marking ${students.length} students' ${HOMEWORK.length} answers`, large / 1000, " s");
report("Starting the command", startUp / 1000, " s");
report("Checking an answer, on average", oneByOne / students.length / HOMEWORK.length, " ms");
