import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check } from "../../../src/features/exercise/rules/checks.ts";
import type { Runner } from "../../../src/machine/runner.ts";
import { run } from "../../../src/machine/run.ts";
import { textField, writeCsv } from "../../../src/features/marking/rules/csv.ts";
import { commonFailures } from "../../../src/features/marking/rules/failures.ts";
import { fileOfBytes } from "../../../src/features/marking/index.ts";
import type { MarkOptions } from "../../../src/features/marking/rules/lanes.ts";
import { markAll, type Markable } from "../../../src/features/marking/rules/mark.ts";
import { isWithin, makeSheet } from "../../../src/features/marking/rules/sheet.ts";
import { readSubmission } from "../../../src/features/marking/rules/submission.ts";
import { BARE } from "../exercise/judge.ts";
import { handedIn } from "./files.ts";

const RIGHT = "function double(n: number) { return 2 * n; }";
const WRONG = "function double(n: number) { return n + 2; }";
const CPP = "int twice(int n) { return 2 * n; }";
const WRONG_CPP = "int twice(int n) { return n + 2; }";
const ENDLESS = "function double(n: number) { while (true) {} }";

function exercise(id: string, optional = false): Markable {
  const doubles = check("Doubles", async (t) => {
    for (const n of [5, 6])
      t.returns(
        await t.call(t.language === "cpp" ? "twice" : "double", [n], { steps: 500 }),
        2 * n,
      );
  });
  return {
    id,
    title: id,
    lesson: "a/b",
    chapter: "a",
    optional,
    versions: [BARE, { ...BARE, language: "cpp" }],
    checks: { checks: [doubles] },
  };
}

const EXERCISES = [exercise("one"), exercise("two"), exercise("extra", true)];
const read = (file: string, text: string) => readSubmission(fileOfBytes(file, Buffer.from(text)));

async function mark(texts: string[], options: Partial<MarkOptions> = {}) {
  const submissions = await Promise.all(texts.map((text, at) => read(`f${at}.json`, text)));
  const marks = await markAll(submissions, EXERCISES, { runners: [run], ...options });
  return makeSheet(submissions, EXERCISES, marks);
}

function counting(): { sources: string[]; runner: Runner } {
  const sources: string[] = [];
  return { sources, runner: (request) => (sources.push(request.source), run(request)) };
}

describe("a mark comes from running the code", () => {
  test.each([
    [{ "pass/one": RIGHT }, "passed", ""],
    [{ "draft/one": RIGHT }, "passed", ""],
    [{ "pass/one": RIGHT, "draft/one": WRONG }, "passed", ""],
    [{ "pass/one": WRONG, "draft/one": RIGHT }, "passed", ""],
    [{ "pass/one": 7, "draft/one": RIGHT }, "passed", ""],
    [{ "pass/one.cpp": CPP }, "passed", ""],
    [{ "pass/one": WRONG, "draft/one.cpp": CPP }, "passed", ""],
    [{ "draft/one": RIGHT, "draft/one.cpp": WRONG_CPP }, "passed", ""],
    [{ "pass/one.cpp": WRONG_CPP }, "failed", "Recorded as passed, but does not pass: one."],
    [{ "draft/one.cpp": RIGHT }, "failed", ""],
    [{ "draft/one": WRONG }, "failed", ""],
    [{ "pass/one": WRONG }, "failed", "Recorded as passed, but does not pass: one."],
    [{ "pass/one": "" }, "failed", "Recorded as passed, but does not pass: one."],
    [{ "draft/one": ENDLESS }, "stopped", "Stopped at a limit: one."],
    [{ "pass/one": 7 }, "unchecked", "Could not be checked: one."],
    [{ "pass/one": 7, "draft/one": WRONG }, "unchecked", "Could not be checked: one."],
    [{ "pass/other": RIGHT }, "missing", "Answers to exercises that this book does not have: 1."],
    [{}, "missing", "The file holds no answers."],
  ])("%j is %s", async (codes, status, note) => {
    const [row] = (await mark([handedIn("Student", codes)])).rows;
    expect([row.marks[0].status, row.notes.join(" ")]).toEqual([status, note]);
    expect(row.total).toBe(status === "passed" ? 1 : 0);
  });

  test("an exercise ends at its first limit, and the next is still marked", async () => {
    const { sources, runner } = counting();
    const codes = { "pass/one": ENDLESS, "draft/one": WRONG, "draft/two": RIGHT };
    const { rows } = await mark([handedIn("A", codes)], { runners: [runner] });
    expect(rows[0].marks.map(({ status }) => status)).toEqual(["stopped", "passed", "missing"]);
    // Once in the brief try without recording, and once in full.
    expect(sources).toEqual([ENDLESS, ENDLESS, RIGHT, RIGHT]);
  });

  test("the same code is checked once, and progress counts every answer", async () => {
    const { sources, runner } = counting();
    const progress: string[] = [];
    const files = ["A", "B", "C"].map((name) => handedIn(name, { "pass/one": RIGHT }));
    const onProgress = (done: number, total: number) => progress.push(`${done}/${total}`);
    const { rows } = await mark(files, { runners: [runner, runner], onProgress });
    expect(rows.map(({ total }) => total)).toEqual([1, 1, 1]);
    expect(sources).toHaveLength(2);
    expect(progress).toEqual(["0/3", "1/3", "2/3", "3/3"]);
  });

  test("a sandbox that fails spoils one mark only", async () => {
    const runner: Runner = (request) =>
      request.source === WRONG ? Promise.reject(new Error("It broke.")) : run(request);
    const { rows } = await mark([handedIn("A", { "draft/one": WRONG, "draft/two": RIGHT })], {
      runners: [runner],
    });
    expect(rows[0].marks).toMatchObject([
      { status: "unchecked", problem: "The check stopped with an error. It broke." },
      { status: "passed" },
      { status: "missing" },
    ]);
  });

  test("marking that is stopped gives no marks", async () => {
    const files = [handedIn("A", { "draft/one": RIGHT })];
    await expect(mark(files, { signal: AbortSignal.abort(new Error("stop")) })).rejects.toThrow(
      "stop",
    );
  });
});

describe("reading a file", () => {
  test.each([
    ["", "it is empty"],
    ["[1]", "it is not a file of saved work"],
    [handedIn("A", {}).slice(0, 60), "it is cut off"],
    ['{"records":'.repeat(40), "it is nested more than 32 levels deep"],
    ["PK\x03\x04", "it is a zip file"],
    ["%PDF-1.7", "it is not a text file"],
  ])("%j is reported", async (text, cause) => {
    expect((await read("f", text)).problem).toContain(cause);
  });

  test("a name is one tidy line", async () => {
    const text = handedIn("  Zoe\u0308\n\u202e\x1bB ", {});
    expect((await read("f", text)).name).toBe("Zoë B");
  });

  test("a file of version 1 can always be marked", async () => {
    const bytes = readFileSync("tests/features/marking/fixtures/handed-in-v1.json");
    expect(await readSubmission(fileOfBytes("f", bytes))).toMatchObject({
      name: "Étudiante Ünë",
      exportedAt: new Date("2026-10-05T14:30:00Z"),
      answers: new Map([["find-largest", { passed: expect.stringContaining("Math.max") }]]),
    });
  });
});

test("the CSV has a row for every file, in order of name", async () => {
  const sheet = await mark([
    handedIn("Zoë", { "pass/one": RIGHT, "draft/two": WRONG, "pass/extra": RIGHT }),
    "",
    handedIn("Émile", { "pass/two": RIGHT }),
    handedIn("émile", { "pass/one": RIGHT, "pass/two": RIGHT }),
  ]);
  expect(writeCsv(sheet).split("\r\n")).toEqual([
    '\ufeff"Name","File","Handed in (UTC)","Passed","Out of","one","two","extra (optional)","Notes"',
    '"Émile","f2.json",2026-10-05 14:30:00,1,2,,1,,"2 files have this name."',
    '"émile","f3.json",2026-10-05 14:30:00,2,2,1,1,,"2 files have this name."',
    '"Zoë","f0.json",2026-10-05 14:30:00,1,2,1,0,1,""',
    '"","f1.json",,,2,,,,"Cannot read the file: it is empty."',
    "",
  ]);
});

describe("text stays text in a spreadsheet", () => {
  test.each([
    "=1+1",
    "+1",
    "-A1",
    "@SUM(A1)",
    "＝1",
    "007",
    "1e5",
    "3/4",
    "May 5",
    "5-Mar",
    "TRUE",
    "#N/A",
  ])("%s is guarded", (name) => expect(textField(name)).toBe(`"'${name}"`));
  test.each(["May", "Marco", "Jean-Luc", "O'Neill, A.", "李明", "e", "12345_work.json"])(
    "%s is left alone",
    (name) => expect(textField(name)).toBe(`"${name}"`),
  );
  test("quotes and semicolons open no new cell", () => {
    expect(textField('A "B";=1')).toBe(`"A ""B"";'=1"`);
  });
});

test("failures are counted by cause, the most common first", async () => {
  const codes = [ENDLESS, WRONG, WRONG.replace("2", "3"), "function (", RIGHT];
  const sheet = await mark(codes.map((code, at) => handedIn(`S${at}`, { "draft/one": code })));
  expect(commonFailures(sheet).map((f) => [f.reason, f.rows.length, f.attempts])).toEqual([
    ["Fails the check “Doubles”.", 2, 5],
    ["The code does not finish.", 1, 5],
    ["The code has a syntax error.", 1, 5],
  ]);
});

test("a part of the book is named in whole words", () => {
  const one = { ...EXERCISES[0], lesson: "projects/mastermind-solver", chapter: "projects" };
  const parts = ["one", "projects", "projects/mastermind-solver", "projects/mastermind", "pro"];
  expect(parts.map((part) => isWithin(one, part))).toEqual([true, true, true, false, false]);
});

test("a student is marked out of the exercises that their language's readers are shown", async () => {
  const exercises: Markable[] = [
    exercise("both"),
    { ...exercise("ts"), only: "typescript" },
    { ...exercise("cpp"), only: "cpp" },
    { ...exercise("more"), only: "cpp" },
  ];
  const files = [
    handedIn("A", { "pass/both": RIGHT, "pass/ts": RIGHT }),
    handedIn("B", { "pass/both.cpp": CPP }),
  ];
  const submissions = await Promise.all(files.map((text) => read("f.json", text)));
  const marks = await markAll(submissions, exercises, { runners: [run] });
  expect(makeSheet(submissions, exercises, marks).rows).toMatchObject([
    { total: 2, outOf: 2 },
    { total: 1, outOf: 3 },
  ]);
});
