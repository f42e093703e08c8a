// `stepbook marks` on a class's C++, against g++ compiling and running the same files on the same cores.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { toolchainFiles } from "../../src/machine/cpp/compiler/node.ts";
import { canvasGradebook, primes, wordle, zipOf } from "../features/marking/lms.ts";
import { hold, report, timed } from "./figures.ts";

/** Every so many students make the same mistakes, so that a larger class is no harder or easier. */
const GROUP = 10;
const SIZE = Number(process.argv[2] ?? 300);
assert.ok(SIZE > 0 && SIZE % GROUP === 0, `The class must be a multiple of ${GROUP}.`);

const RIGHT = ["solution.cpp", "answers/main-first.cpp", "answers/char-arrays.cpp"];
const PROGRAMS = [
  { name: "hw3A", read: primes, wrong: ["one-is-prime", "stops-short"], input: "Words.txt\n" },
  {
    name: "hw3B",
    read: wordle,
    wrong: ["four-attempts", "refusal-costs"],
    input: "Words.txt\nfine\nfear\nsoup\ntour\nfour\n",
  },
];

/** Of ten answers to each part, two are wrong and one does not compile. No two files are the same. */
function filesOf(student: number) {
  return PROGRAMS.map(({ name, read, wrong }, part) => {
    const place = (student + 5 * part) % GROUP;
    const code = read(
      place < wrong.length ? `mistakes/${wrong[place]}.cpp` : RIGHT[place % RIGHT.length],
    );
    const own = `int student${student}() { return ${student}${place === wrong.length ? "" : ";"} }\n`;
    const file = `student${student}_${student + 1}_${2 * student + part}_${name}.cpp`;
    return { file, text: code + own, isRight: place > wrong.length };
  });
}

const folder = mkdtempSync(join(tmpdir(), "stepbook-class-"));
const classOf = (size: number) => Array.from({ length: size }, (_, student) => filesOf(student));

/** The seconds, the seconds of CPU and the peak memory of the whole command, whose marks are checked. */
async function mark(students: ReturnType<typeof classOf>) {
  const [zip, gradebook, usage] = ["class.zip", "grades.csv", "usage.json"].map((name) =>
    join(folder, name),
  );
  const files = students.flat().map(({ file, text }) => [file, text]);
  writeFileSync(zip, zipOf(Object.fromEntries(files)));
  const roll = students.map((_, at): [string] => [`Student ${at},${at + 1},,s${at}`]);
  writeFileSync(gradebook, canvasGradebook("Primes and modWordle", roll));
  const probe = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(${JSON.stringify(usage)}, JSON.stringify(process.resourceUsage())));`;
  const args = [
    ...["--import", `data:text/javascript,${encodeURIComponent(probe)}`, "src/cli/stepbook.js"],
    ...["marks", zip, "--assignment", "primes-and-modwordle", "--gradebook", gradebook],
    ...["--csv", join(folder, "marks.csv"), "--json"],
  ];
  let output = { stdout: "", stderr: "" };
  const time = await timed(() => {
    output = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: Infinity });
  });
  assert.ok(output.stdout, output.stderr);
  const rows = output.stdout.trim().split("\n");
  for (const [at, own] of students.entries()) {
    const parts = Object.values<{ status: string }>(JSON.parse(rows[at]).parts);
    const expected = own.map(({ isRight }) => (isRight ? "passed" : "failed"));
    assert.deepEqual(
      parts.map(({ status }) => status),
      expected,
      rows[at],
    );
  }
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usage, "utf8"));
  return {
    seconds: time / 1000,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  };
}

/** With no optimising, and just one run of each program, where marking makes dozens. */
async function compileAndRun(students: ReturnType<typeof classOf>) {
  const cwd = join(folder, "gxx");
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd);
  writeFileSync(join(cwd, "Words.txt"), "four\n");
  for (const { name, input } of PROGRAMS) writeFileSync(join(cwd, `${name}.cpp.in`), input);
  for (const { file, text } of students.flat()) writeFileSync(join(cwd, file), text);
  const one =
    "g++ -std=c++17 $0 -o $0.out 2>/dev/null && ./$0.out <${0##*_}.in >/dev/null && echo ran; rm -f $0.out";
  const script = `ls *.cpp | xargs -n1 -P${availableParallelism()} sh -c '${one}' | wc -l; times`;
  let stdout = "";
  const time = await timed(
    () => ({ stdout } = spawnSync("sh", ["-c", script], { cwd, encoding: "utf8" })),
  );
  assert.equal(
    parseInt(stdout),
    (students.flat().length * (GROUP - 1)) / GROUP,
    "g++ ran too few.",
  );
  const spent = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, m, s]) => 60 * Number(m) + Number(s),
  );
  return { seconds: time / 1000, cpu: spent.reduce((sum, each) => sum + each) };
}

// It is built once for a computer, as g++ is installed once.
await toolchainFiles();
const students = classOf(SIZE);
// Half before and half after, so that both sides meet the same machine.
const half = GROUP * Math.floor(SIZE / GROUP / 2);
const before = half > 0 ? await compileAndRun(students.slice(0, half)) : { seconds: 0, cpu: 0 };
const whole = await mark(students);
const after = await compileAndRun(students.slice(half));
const tenth = await mark(students.slice(0, SIZE / 10));
rmSync(folder, { recursive: true });

hold(`Marking ${SIZE} students, against g++`, whole.seconds / (before.seconds + after.seconds), 1);
hold(`Time at ${SIZE} students, against ${SIZE / 10}`, whole.seconds / tenth.seconds, 12);
hold(`Memory at ${SIZE} students, against ${SIZE / 10}`, whole.megabytes / tenth.megabytes, 2);
report("Marking", whole.seconds, " s");
report("g++", before.seconds + after.seconds, " s");
report("CPU time of marking", whole.cpu, " s");
report("CPU time of g++", before.cpu + after.cpu, " s");
report(`CPU time of marking ${SIZE / 10}`, tenth.cpu, " s");
report("Peak memory", whole.megabytes, " MB");
