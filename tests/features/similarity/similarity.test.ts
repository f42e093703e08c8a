// The answers in class/ are model-written: right answers in different styles, and disguised copies
// that are named NAME-from-SOURCE.
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "node-html-parser";
import { describe, expect, test } from "vitest";
import { loadAssignments } from "../../../src/features/assignment/build/index.ts";
import { withoutTopLevel } from "../../../src/features/exercise/index.ts";
import { lessonCodeFor, reportFile } from "../../../src/features/similarity/build/index.ts";
import { reportOn } from "../../../src/features/similarity/index.ts";
import { reportHtml } from "../../../src/features/similarity/rules/html.ts";
import { MOST_CHARACTERS, MOST_PAIRS } from "../../../src/features/similarity/rules/pairs.ts";
import { similarPairs, type Comparison } from "../../../src/features/similarity/rules/pairs.ts";

const GAME = "content/projects/modwordle/exercises/modwordle-game";
const read = (path: string) => readFileSync(path, "utf8");
const written = (file: string) => read(`tests/features/similarity/class/${file}`);
const answersAt = (...patterns: string[]) =>
  globSync(patterns)
    .sort()
    .map((path) => ({ name: basename(path).replace(/\..*/, ""), code: read(path) }));
const classIn = (extension: string) =>
  answersAt(
    `tests/features/similarity/class/*.${extension}`,
    `${GAME}/{solution,answers/*}.${extension}`,
  );
const listed = ({ pairs }: Comparison) =>
  pairs.map(({ sides }) => sides.map(({ name }) => name).join(" "));
const copies = (code: string, count: number) =>
  Array.from({ length: count }, (_, at) => ({ name: `copy ${at}`, code }));
const assignment = (id: string) => loadAssignments().find((each) => each.id === id)!;

describe.each([
  ["cpp", "cpp", ["ana gus-from-ana", "dev ida-from-dev", "chloe hal-from-chloe"]],
  ["typescript", "ts", ["jon max-from-jon", "kim noa-from-kim"]],
] as const)("in %s", (language, extension, copied) => {
  const starter = read(`${GAME}/starter.${extension}`);
  const compare = (answers: { name: string; code: string }[], given = [starter]) =>
    similarPairs(answers, given, language);
  const answers = classIn(extension);
  const own = answers.find(({ name }) => copied[0].startsWith(name))!.code;

  test("lists every disguised copy, and no independent pair", () => {
    const comparison = compare(answers);
    expect(listed(comparison)).toEqual(copied);
    expect(comparison.compared).toBe(answers.length);
  });

  test("names, comments, layout, messages and the order of functions make no difference", () => {
    expect(compare(answers).pairs[0]).toMatchObject({
      isSame: true,
      sides: [{ share: 1 }, { share: 1 }],
    });
  });

  test("answers that grew from one solution are paired only with it and each other", () => {
    const mistakes = answersAt(`${GAME}/mistakes/*.${extension}`);
    const family = new Set(["solution", ...mistakes.map(({ name }) => name)]);
    const pairs = listed(compare([...answers, ...mistakes])).filter(
      (pair) => !copied.includes(pair as never),
    );
    expect(pairs.length).toBeGreaterThan(0);
    expect(pairs.flatMap((pair) => pair.split(" ")).filter((name) => !family.has(name))).toEqual(
      [],
    );
  });

  test("what was given does not count, and leaves too little to tell", () => {
    expect(compare(copies(own, 2)).pairs).toHaveLength(1);
    expect(compare(copies(own, 2), [own])).toMatchObject({
      pairs: [],
      tooShort: ["copy 0", "copy 1"],
    });
  });

  test("300 copies are one entry, which names them all", () => {
    const { pairs } = compare([...copies(own, 300), ...answers]);
    const groups = pairs.filter(({ isSame }) => isSame);
    expect(groups.map(({ sides }) => sides[0].alike.length)).toEqual([300]);
    expect(pairs).toHaveLength(copied.length);
  });

  test("code that does not compile is still compared", () => {
    const broken = own.replace("progress(", 'oops("unclosed \\\u0000 @\nprogress(');
    expect(listed(compare([...copies(own, 1), { name: "broken", code: broken }]))).toEqual([
      "copy 0 broken",
    ]);
  });
});

test("what most of the class shares does not count", () => {
  const handout = read("content/projects/bird/exercises/bird-game/solution.cpp");
  const answers = classIn("cpp").map(({ name, code }) => ({ name, code: handout + code }));
  expect(listed(similarPairs(answers, [], "cpp")).sort()).toEqual([
    "ana gus-from-ana",
    "chloe hal-from-chloe",
    "dev ida-from-dev",
  ]);
});

test("short answers and huge ones are left out by name, and one that repeats itself is compared", () => {
  const short = read("content/projects/primes/exercises/word-value/solution.cpp");
  const repeats = (n: number) => ({
    name: `r${n}`,
    code: `int main() {${"a = a + 1;".repeat(4000)} f(${n}); }`,
  });
  const huge = { name: "huge", code: "/* ".repeat(MOST_CHARACTERS) };
  const comparison = similarPairs([...copies(short, 2), huge, repeats(1), repeats(2)], [], "cpp");
  expect(comparison).toMatchObject({
    tooShort: ["copy 0", "copy 1"],
    tooLong: ["huge"],
    compared: 2,
  });
  expect(listed(comparison)).toEqual(["r1 r2"]);
});

test("a class of near copies keeps a few pairs for each student, and says how many it does not list", () => {
  const originals = classIn("cpp").filter(({ name }) => !name.includes("-from-"));
  const answers = Array.from({ length: 300 }, (_, at) => ({
    name: `${at}`,
    code: originals[at % originals.length].code
      .replace("exit(", `exit(${at} * `)
      .replace("srand(", `srand(${at} + `),
  }));
  const { pairs, unlisted } = similarPairs(answers, [], "cpp");
  expect(pairs).toHaveLength(MOST_PAIRS);
  expect(unlisted).toBeGreaterThan(0);
  expect(pairs.length + unlisted).toBeLessThanOrEqual(3 * answers.length);
});

describe("the report", () => {
  const homework = assignment("primes-and-modwordle");
  const student = (name: string, code: string) => ({
    name,
    scores: [{}, { code, language: "cpp" as const }],
  });
  const sidesOf = (left: string, right: string) =>
    parse(reportHtml(reportOn(homework, [student("A", left), student("B", right)], {})), {
      blockTextElements: {},
    }).querySelectorAll("code");

  test("marks the shared lines, and numbers a passage alike on both sides", () => {
    const [dev, ida] = sidesOf(written("dev.cpp"), written("ida-from-dev.cpp"));
    const marked = ida.querySelectorAll("mark").map(({ text }) => text.trim());
    expect(marked).toContain("view[i] = secret[i] == guess[i] ? secret[i] : view[i];");
    expect(marked.join("\n")).not.toMatch(/vowels|#include|Enter the filename/);
    const numberAt = (side: typeof dev, text: string) =>
      side
        .querySelectorAll("[data-passage]")
        .find((line) => line.text.includes(text))
        ?.getAttribute("data-passage");
    expect(numberAt(dev, "string progress(")).toBeDefined();
    expect(numberAt(ida, "string progress(")).toBe(numberAt(dev, "string progress("));
  });

  test.each(["\r\n", "\r"])("is the same for lines that end in %j", (end) => {
    const [ana, gus] = [written("ana.cpp"), written("gus-from-ana.cpp")];
    expect(String(sidesOf(ana, gus.replaceAll("\n", end)))).toBe(String(sidesOf(ana, gus)));
  });

  test("keeps names and code as text, and its file loads nothing", () => {
    const name = '"><img src=x onerror=alert(1)>';
    const code = `${written("ana.cpp")}// </code></pre><script>alert(1)</script>\u202e`;
    const students = [
      student(name, code),
      student(name, code),
      student(name, code),
      student(name, "int x;"),
    ];
    const file = reportFile(reportOn({ ...homework, title: name }, students, {}));
    const page = parse(file, { blockTextElements: { style: true } });
    expect(page.querySelectorAll("img, script, link, [src], [href]")).toEqual([]);
    expect(page.querySelector("summary")!.text).toContain(`${name} and ${name}, with 1 more`);
    expect(page.querySelector("code")!.text).toContain("<script>alert(1)</script>\ufffd");
    expect(page.querySelector(".similar-left-out")!.text).toContain("1 answer too short to tell");
  });

  test.each([
    ["cpp", "cpp"],
    ["typescript", "ts"],
  ] as const)("lists a whole %s program once", (language, extension) => {
    const bird = assignment("bird");
    const program = read(`content/projects/bird/exercises/bird-game/solution.${extension}`);
    const scores = bird.parts.map(({ versions }) => {
      const { whole } = versions.find(({ data }) => data.language === language)!;
      return {
        language,
        code: whole ? withoutTopLevel(whole.functions, program, language) : program,
      };
    });
    const { parts } = reportOn(
      bird,
      [
        { name: "A", scores },
        { name: "B", scores },
      ],
      lessonCodeFor(bird),
    );
    expect(parts.map(({ title, pairs }) => [title, pairs.length])).toEqual([
      [bird.parts.at(-1)!.title, 1],
    ]);
  });

  test("ignores what the lessons show, which holds no solution", () => {
    const shown = lessonCodeFor(homework);
    const lessons = shown["modwordle-game"].cpp!.join("\n");
    expect(lessons).toContain("ifstream");
    expect(JSON.stringify(shown)).not.toMatch(/bool isPrime|function isPrime|You win/);
    const pairsWith = (given: typeof shown) =>
      reportOn(homework, [student("A", lessons), student("B", lessons)], given).parts[0].pairs;
    expect(pairsWith({})).toHaveLength(1);
    expect(pairsWith(shown)).toEqual([]);
  });
});
