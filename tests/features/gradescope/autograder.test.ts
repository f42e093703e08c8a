// The zip's own scripts, run as Gradescope's Dockerfile and harness run them. Only the downloads
// are stood in for: a folder for nodejs.org, and an npm that links the packages installed here.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { GradescopeResults } from "../../../src/features/gradescope/rules/results.ts";
import { cacheFolder } from "../../../src/machine/cpp/compiler/cached-file.ts";

const scratch = mkdtempSync(join(tmpdir(), "stepbook-gradescope-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const [course, root, mirror] = ["course", "auto grader", "mirror"].map((name) =>
  join(scratch, name),
);
const zip = join(course, "hidden-checks/autograder.zip");

const PRIMES = "content/projects/primes/exercises/word-primes";
const GAME = "content/projects/modwordle/exercises/modwordle-game";
const read = (path: string) => readFileSync(path, "utf8");

const SETTINGS = `version: 1
title: CS1
assignments:
  - id: hw3
    due: 5 March 2027 11:59 pm America/New_York
    late: 10% a day
    hiddenChecks: [word-primes]
    parts:
      word-primes: { points: 20, file: hw3A }
      modwordle-game: { points: 20, file: hw3B }
chapters:
  - title: Week 1
    lessons: [projects/primes, projects/modwordle]
`;

const HIDDEN = `import { check } from "stepbook/checks";
import { WORD } from "./words.ts";
export const checks = [
  check("Copes with a marsupial", async (t) => {
    const asked = await t.talk({ files: { "Unseen.txt": WORD } });
    t.says(await asked.reply("Unseen.txt"), WORD + " = 16");
  }),
];`;

const NPM = `#!${process.execPath}
const fs = require("node:fs");
for (const [name, version] of Object.entries(JSON.parse(fs.readFileSync("package.json")).dependencies)) {
  const installed = ${JSON.stringify(resolve("node_modules"))} + "/" + name;
  if (require(installed + "/package.json").version !== version) process.exit(1);
  fs.mkdirSync(require("node:path").dirname("node_modules/" + name), { recursive: true });
  fs.symlinkSync(installed, "node_modules/" + name);
}`;

function write(folder: string, files: Record<string, string>): void {
  mkdirSync(folder, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
}

const stepbook = (...args: string[]) =>
  spawnSync(process.execPath, [resolve("src/cli/stepbook.js"), ...args], {
    cwd: course,
    encoding: "utf8",
  });

const env = {
  PATH: "/usr/bin:/bin",
  AUTOGRADER_ROOT: root,
  NODEJS_ORG_MIRROR: `file://${mirror}`,
  STEPBOOK_CACHE: cacheFolder(),
};

/** Laid out as nodejs.org/dist is. */
function publishNode(version: string): void {
  const name = `node-${version}-linux-${process.arch}`;
  const cwd = join(mirror, version);
  write(join(cwd, name), { "bin/npm": NPM, "package.json": "{}" });
  symlinkSync(process.execPath, join(cwd, name, "bin/node"));
  const pack = `tar -czf ${name}.tar.gz ${name} && sha256sum ${name}.tar.gz > SHASUMS256.txt`;
  execFileSync("sh", ["-c", pack], { cwd });
}

function submit(
  files: Record<string, string>,
  at = "2027-03-05T20:00:00.000000-08:00",
  also?: () => void,
) {
  for (const name of ["submission", "results"])
    rmSync(join(root, name), { recursive: true, force: true });
  write(join(root, "submission"), files);
  const metadata = {
    created_at: at,
    assignment: { due_date: "2027-03-05T20:59:00.000000-08:00" },
    users: [{ id: 1 }],
  };
  write(root, { "submission_metadata.json": JSON.stringify(metadata) });
  also?.();
  const { stdout } = spawnSync("./run_autograder", { cwd: root, env, encoding: "utf8" });
  const text = read(join(root, "results/results.json"));
  return { ...(JSON.parse(text) as GradescopeResults), text, stdout };
}

describe.runIf(process.platform === "linux")("an autograder", () => {
  beforeAll(() => {
    write(course, {
      "content/course.yaml": SETTINGS,
      "hidden-checks/word-primes.checks.ts": HIDDEN,
      "hidden-checks/words.ts": 'export const WORD = "quokka";',
      "hidden-checks/bird-game.checks.ts": "// For next month.",
    });
    expect(stepbook("gradescope", zip, "--assignment", "hw3")).toMatchObject({
      status: 0,
      stderr: "",
    });
    const files = Object.entries(unzipSync(readFileSync(zip)));
    write(
      join(root, "source"),
      Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString()])),
    );
    cpSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
    publishNode(/^version=(.*)/m.exec(read(join(root, "source/setup.sh")))![1]);
    const output = execFileSync("bash", [join(root, "source/setup.sh")], { env, encoding: "utf8" });
    expect(output).toContain("Ready to mark");
  }, 300_000);

  test("has its scripts at the top and executable, and no solution or other hidden check", () => {
    const bytes = readFileSync(zip);
    // In the central directory a name is 46 bytes into its entry, the system 5, and the mode 40.
    const entryOf = (name: string) => {
      let at = bytes.length;
      do at = bytes.lastIndexOf(name, at - 1);
      while (at > 0 && bytes.readUInt32LE(at - 46) !== 0x02014b50);
      return [bytes[at - 41], bytes.readUInt16LE(at - 6)];
    };
    expect(["setup.sh", "run_autograder"].map(entryOf)).toEqual([
      [3, 0o100755],
      [3, 0o100755],
    ]);
    expect(Object.keys(unzipSync(bytes)).filter((name) => name.startsWith("content/"))).toEqual([]);
    expect(read(join(root, "source/homework.json"))).not.toContain("next month");
  });

  test("gives the points that `stepbook marks` gives, and shows a hidden case only to staff", () => {
    const cheat = read(`${PRIMES}/solution.cpp`).replace(
      "return first +",
      "return (first == 'q') + first +",
    );
    const files = { "hw3A.cpp": cheat, "hw3B.ts": read(`${GAME}/mistakes/four-attempts.ts`) };
    const { score, tests, text, stdout, stdout_visibility } = submit(files);
    write(join(course, "class/ana"), files);
    const marks = JSON.parse(stepbook("marks", "class", "--assignment", "hw3", "--json").stdout);
    expect(score).toBe(marks.points);
    expect(tests.map((each) => each.score)).toEqual([
      marks.parts["word-primes"].points,
      marks.parts["modwordle-game"].points,
    ]);
    expect(tests.every((each) => each.score > 0 && each.score < each.max_score)).toBe(true);
    expect(tests[0].output).toContain("Hidden checks passed: 0 of 1");
    expect(text).not.toMatch(/quokka|marsupial|Unseen/);
    expect(stdout).toMatch(/marsupial[^]*quokka/);
    expect(stdout_visibility).toBe("hidden");
  });

  test("marks a misnamed file, says so, and applies the late rule", () => {
    const { score, output, tests } = submit(
      { "work/main.ts": read(`${PRIMES}/solution.ts`) },
      "2027-03-06T21:30:00.000000-08:00",
    );
    expect(tests.map((each) => [each.status, each.score])).toEqual([
      ["passed", 20],
      ["failed", 0],
    ]);
    expect(score).toBe(12);
    expect(output).toMatch(/2 days late[^]*\nwork\/main.ts was marked as hw3A.ts/);
    expect(tests[1].output).toContain("hw3B.cpp");
  });

  test("gives the cause for code that is endless or does not compile, as plain text", () => {
    const results = submit({
      "hw3A.ts": "while (true) {}",
      "hw3B.ts": "let x = <b>;;(",
      "<img src=x>\u001b[2J.cpp.json": '{"format": "stepbook-work"',
    });
    expect(results).toMatchObject({
      score: 0,
      output_format: "text",
      test_output_format: "text",
      test_name_format: "text",
    });
    expect(results.tests[0].output).toContain("so it was stopped");
    expect(results.tests[1].output).toContain("does not compile");
    expect(results.output).toContain("Cannot read <img src=x>");
    expect(results.text).not.toContain("\\u001b");
  });

  test("gives the cause for no files, and does not follow a link", () => {
    expect(submit({})).toMatchObject({ score: 0, output: "There is no file in it." });
    const link = () => symlinkSync("../source/homework.json", join(root, "submission/hw3A.ts"));
    expect(submit({}, undefined, link)).toMatchObject({
      score: 0,
      output: "There is no file in it.",
    });
  });

  test("leaves a results file if its checks break, or if it is killed", () => {
    rmSync(join(root, "source/checks"), { recursive: true });
    expect(submit({}).output).toContain("The autograder failed");
    write(join(root, "source"), {
      "src/cli/autograder.ts": 'process.kill(process.pid, "SIGKILL");',
    });
    expect(submit({})).toMatchObject({
      score: 0,
      output: expect.stringContaining("memory or time"),
    });
  });

  test("is not written where git would take its hidden checks, nor over another zip", () => {
    const writeTo = (path: string) => stepbook("gradescope", path, "--assignment", "hw3");
    expect(writeTo("hw3.zip")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Write it to hidden-checks/hw3.zip"),
    });
    expect(read(join(course, "hidden-checks/.gitignore"))).toContain("*");
    write(scratch, { "submissions.zip": "PK" });
    expect(writeTo("../submissions.zip").stderr).toContain("is not an earlier autograder");
    expect(read(join(scratch, "submissions.zip"))).toBe("PK");
    expect(writeTo(zip).status).toBe(0);
  });

  test("is not written without its hidden checks", () => {
    rmSync(join(course, "hidden-checks/word-primes.checks.ts"));
    const refused = stepbook("gradescope", "other.zip", "--assignment", "hw3");
    expect(refused).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("word-primes.checks.ts"),
    });
  });
});
