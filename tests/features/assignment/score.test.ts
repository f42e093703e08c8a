import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HIDDEN } from "../../../src/course/hidden-folder.ts";
import { importPartChecks } from "../../../src/features/assignment/build/index.ts";
import { hiddenProblems } from "../../../src/features/assignment/build/verify.ts";
import {
  scorePart,
  type Assignment,
  type HandedIn,
} from "../../../src/features/assignment/index.ts";
import { sourcesFor, workFor } from "../../../src/features/assignment/rules/hand-in.ts";
import { standingOf } from "../../../src/features/assignment/rules/standing.ts";
import { writtenExercises } from "../../../src/features/exercise/build/index.ts";
import { check } from "../../../src/features/exercise/rules/checks.ts";
import { run } from "../../../src/machine/run.ts";
import { refuseImports, requireNoneIn } from "../../../src/site/integration/hidden-checks.ts";
import type { Work } from "../../../src/storage/work-file.ts";
import { temporaryFolder } from "../../temporary-folder.ts";
import { setAssignment } from "./course.ts";

const exercises = writtenExercises();
const fileOf = (id: string, name: string) =>
  readFileSync(join(exercises.find((each) => each.id === id)!.folder, name), "utf8");

const workOf = (codes: Record<string, string>): Work => ({
  course: "/",
  records: new Map(
    Object.entries(codes).map(([key, code], savedAt) => [
      key,
      { version: 1, savedAt, data: { code } },
    ]),
  ),
  damaged: new Map(),
});

async function scoresOf(assignment: Assignment, handedIn: HandedIn, folder = temporaryFolder({})) {
  const checks = await importPartChecks(assignment, folder);
  const scores = [];
  for (const part of assignment.parts)
    scores.push(await scorePart(part, handedIn, checks.get(part.id)!, run));
  return scores;
}

const pointsOf = async (...args: Parameters<typeof scoresOf>) =>
  (await scoresOf(...args)).map(({ points }) => points);

/** What some code earns for one exercise that is out of 100. */
async function percent(id: string, code: string, extension = ".ts"): Promise<number> {
  const files = new Map([[id + extension, code]]);
  return (await pointsOf(setAssignment(`{ id: a, parts: { ${id}: 100 } }`), { files }))[0];
}

describe("partial credit", () => {
  test.each([".ts", ".cpp"])(
    "a starter, and code that does not compile, earn nothing: %s",
    async (extension) => {
      const [starter, solution] = ["starter", "solution"].map((name) =>
        fileOf("bird-search", name + extension),
      );
      expect(await percent("bird-search", `// Mine.\n${starter}`, extension)).toBe(0);
      expect(await percent("bird-search", `${solution}\n}`, extension)).toBe(0);
      expect(await percent("bird-search", solution, extension)).toBe(100);
    },
  );

  test.each([
    ["bird-game", "surplus-is-absent", 75, 95],
    ["word-primes", "squares-pass", 40, 60],
    // A later check of this one cannot judge an answer that fails the first.
    ["make-code", "fixed-at-four", 0, 50],
  ])("%s with the mistake %s", async (id, mistake, least, most) => {
    const assignment = setAssignment(`{ id: a, parts: { ${id}: 100 } }`);
    const work = workOf({ [`draft/${id}`]: fileOf(id, `mistakes/${mistake}.ts`) });
    const [{ status, points }] = await scoresOf(assignment, { work });
    expect(status).toBe("failed");
    expect(points).toBeGreaterThanOrEqual(least);
    expect(points).toBeLessThanOrEqual(most);
  });

  test("follows the weights, and what the starter passes counts only against an answer", async () => {
    const [part] = setAssignment("{ id: a, parts: { word-value: 12 } }").parts;
    const lacks = (word: string, weight: number) =>
      check(word, async (t) => t.ok(!(await t.run()).output.includes(word), "No."), { weight });
    const says = (word: string, weight: number) =>
      check(word, async (t) => t.says(await t.run(), word), { weight });
    const checks = [says("one", 1), says("two", 3), lacks("oops", 2)];
    const earns = async (text: string) => {
      const files = new Map([["word-value.ts", `console.log("${text}");`]]);
      return (await scorePart(part, { files }, { checks }, run)).points;
    };
    const texts = ["", "one", "two", "one two", "one two oops"];
    expect(await Promise.all(texts.map(earns))).toEqual([0, 3, 9, 12, 8]);
  });

  test("takes the best answer in the languages that count, and trusts no recorded pass", async () => {
    const [right, wrong] = ["solution.ts", "starter.ts"].map((name) => fileOf("word-value", name));
    const both = setAssignment("{ id: a, parts: { word-value: 5 } }");
    const points = (codes: Record<string, string>, assignment = both) =>
      pointsOf(assignment, { work: workOf(codes) });
    expect(await points({ "pass/word-value": right, "draft/word-value": "(" })).toEqual([5]);
    expect(await points({ "pass/word-value": `${wrong};` })).toEqual([0]);
    const cpp = setAssignment("{ id: a, languages: cpp, parts: { word-value: 5 } }");
    expect(await points({ "pass/word-value": right }, cpp)).toEqual([0]);
    expect(standingOf(cpp.parts[0], workOf({ "pass/word-value": right }).records)).toBe(
      "elsewhere",
    );
  });

  test("a damaged record, or a runner that fails, is no wrong answer", async () => {
    const assignment = setAssignment("{ id: a, parts: { word-value: 5 } }");
    const work = { ...workOf({}), damaged: new Map([["pass/word-value", "{"]]) };
    expect((await scoresOf(assignment, { work }))[0].status).toBe("unchecked");
    const checks = (await importPartChecks(assignment, temporaryFolder({}))).get("word-value")!;
    const files = new Map([["word-value.ts", "1;"]]);
    const broken = () => Promise.reject(new Error("No sandbox."));
    expect((await scorePart(assignment.parts[0], { files }, checks, broken)).status).toBe(
      "unchecked",
    );
  });
});

describe("handing in", () => {
  const work = workOf({
    "pass/bird-sort": fileOf("bird-sort", "solution.ts"),
    "draft/bird-sort": "unfinished(",
    "draft/bird-marks": fileOf("bird-marks", "mistakes/one-pass.ts"),
    "draft/word-value": "another();",
  });

  test("a work file holds the assignment alone, and earns what the source files do", async () => {
    const bird = setAssignment("bird");
    const own = workFor(bird.parts, work);
    expect([...own.records.keys()]).toEqual([...work.records.keys()].slice(0, 3));
    const files = sourcesFor(bird, own);
    expect([...files.keys()]).toEqual(["bird-sort.ts", "bird-marks.ts"]);
    expect(await pointsOf(bird, { work: own })).toEqual([0, 15, 0, 11.25, 0]);
    expect(await pointsOf(bird, { files })).toEqual([0, 15, 0, 11.25, 0]);
  });

  test("parts that share a file are brought into the whole program", async () => {
    const parts = ["bird-sort", "bird-marks", "bird-game"].map(
      (id) => `${id}: { points: 15, file: hw4 }`,
    );
    const assignment = setAssignment(`{ id: a, parts: { ${parts.join()} } }`);
    const files = sourcesFor(assignment, work);
    expect([...files.keys()]).toEqual(["hw4.ts"]);
    expect(await pointsOf(assignment, { files })).toEqual([15, 11.25, 0]);
  });

  test.each([".ts", ".cpp"])("bird%s alone answers all five parts", async (extension) => {
    const files = new Map([[`bird${extension}`, fileOf("bird-game", `solution${extension}`)]]);
    expect(await pointsOf(setAssignment("bird"), { files })).toEqual([15, 15, 15, 15, 40]);
  });
});

describe("hidden checks", () => {
  const SET = "{ id: a, hiddenChecks: word-value, parts: { word-value: 10 } }";
  const hidden = (value: number) => ({
    "word-value.checks.ts": `import { check, type Tester } from "stepbook/checks";
      import { WORD } from "./words.ts";
      export const checks = [
        check("Unseen", async (t: Tester) => t.returns(await t.call("wordValue", [WORD]), ${value})),
      ];`,
    "words.ts": 'export const WORD: string = "quokka";',
  });

  test("count in marking", async () => {
    const cheat = fileOf("word-value", "solution.ts").replace(
      /(wordValue\(.*\{)/,
      '$1 if (word === "quokka") return 0;',
    );
    const files = new Map([["word-value.ts", cheat]]);
    const [{ checks, points }] = await scoresOf(
      setAssignment(SET),
      { files },
      temporaryFolder(hidden(16)),
    );
    expect(checks.filter(({ passed }) => !passed)).toMatchObject([
      { name: "Unseen", hidden: true },
    ]);
    expect(points).toBeGreaterThan(0);
    expect(points).toBeLessThan(10);
  });

  test.each([
    [SET, {}, "these are missing: word-value.checks.ts"],
    [
      SET,
      { "word-value.checks.ts": "export const checks = [" },
      "word-value.checks.ts cannot be used.",
    ],
    [
      SET,
      { "word-value.checks.ts": "export const checks = [];" },
      "It must say export const checks",
    ],
    [SET, { "word-value.checks.ts": 'import { a } from "../x.ts"; a();' }, "may import only"],
    ["{ id: a, parts: { word-value: 10 } }", hidden(16), "List word-value under its hiddenChecks"],
  ])("nothing is marked without them, or with them unlisted: %#", async (item, files, message) => {
    await expect(scoresOf(setAssignment(item), {}, temporaryFolder(files))).rejects.toThrow(
      message,
    );
  });

  test("are proved against the solution", async () => {
    const prove = (value: number) =>
      hiddenProblems([setAssignment(SET)], exercises, run, temporaryFolder(hidden(value)));
    expect(await prove(16)).toEqual([]);
    expect((await prove(17)).join()).toContain('solution.ts fails "Unseen".');
  });

  test("cannot be imported into the site, or left in public/", () => {
    expect(() => refuseImports.load(join(HIDDEN, "a.checks.ts?raw"))).toThrow("would publish them");
    expect(() => requireNoneIn(temporaryFolder({ "week/a.checks.ts": "" }))).toThrow(
      "is published",
    );
  });
});
