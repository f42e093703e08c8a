// Stepbook as an instructor gets it: packed, and installed in a folder far from this one.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "node-html-parser";
import { afterAll, beforeAll, expect, test } from "vitest";
import { isAnswerFile } from "../../src/course/edition.ts";
import { essence, filesIn, occurring, passages, secretsOf, textOf } from "../site/search-site.ts";

const course = mkdtempSync(join(tmpdir(), "stepbook-course-"));
afterAll(() => rmSync(course, { recursive: true }));

// Vitest's own variables would make this a development build, and npm's would point at this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(NODE_ENV|MODE|DEV|PROD|SSR|BASE_URL|VITEST.*|npm_(package|config_(local_)?prefix).*)$/.test(
        name,
      ),
  ),
);
const call = (command: string, args: string[], cwd = course) =>
  promisify(execFile)(command, args, { cwd, env, shell: process.platform === "win32" });
const stepbook = (line: string) => call("npx", ["--no", "--", "stepbook", ...line.split(" ")]);
const read = (path: string) => readFileSync(join(course, path), "utf8");

const SETTINGS = `version: 1
title: Gnomes 101
words: { lists: [Words.txt] }
menu: { games: no, lab: no, marks: no }
assignments:
  - start/how-to-use
  - id: week-2
    due: 5 March 2027 11:59 pm America/New_York
    parts: { add-up: 5, finish-bubble-sort: 5, word-primes: 10 }
chapters:
  - title: Week 1
    lessons: [sorting/gnome-sort, start/how-to-use]
  - title: Week 2
    lessons: [sorting/bubble-sort, projects/primes]
`;

const HIDDEN = `import { check } from "stepbook/checks";
export const checks = [
  check("Copes with a word that no student has been shown", async (t) => {
    const asked = await t.talk({ files: { "Unseen.txt": "quokka" } });
    t.says(await asked.reply("Unseen.txt"), "quokka = 16");
  }),
];`;

const TASK = `
See [merging](/sorting/merge-sort/), [Common](/play/words/Common.txt) and [this](../bubble-sort/).
It's "{a}" <b> \`"c"\`.

| n |
| - |
| 7 |
`;

beforeAll(async () => {
  const packed = await call("npm", ["pack", "--silent", "--pack-destination", course], ".");
  writeFileSync(join(course, "package.json"), "{}");
  const quickly = ["--prefer-offline", "--no-audit", "--no-fund"];
  await call("npm", ["install", `./${packed.stdout.trim()}`, ...quickly]);
  writeFileSync(join(course, ".gitignore"), "mine\n");
  await stepbook("init");
  await stepbook("new lesson sorting/gnome-sort");
  await stepbook("new exercise sorting/gnome-sort add-up");
  await stepbook("new lesson sorting/bubble-sort");
}, 900_000);

test("init overwrites nothing", () => {
  expect(read(".gitignore")).toBe("mine\n");
  expect(read("astro.config.mjs")).toContain("integrations: [stepbook()]");
  expect(read(".github/workflows/pages.yml")).toContain("npx stepbook verify");
});

test("the command runs programs, and marks the book's exercises and the course's own", async () => {
  const own = "content/sorting/gnome-sort/exercises/add-up/solution.ts";
  const books = "node_modules/stepbook/content/start/how-to-use/exercises/find-largest/solution.ts";
  expect((await stepbook(`run ${books}`)).stdout).toBe("9\n");
  expect((await stepbook(`check find-largest ${books}`)).stdout).toContain("passed");

  const draft = (path: string) => ({ version: 1, savedAt: 1, data: { code: read(path) } });
  const records = { "draft/add-up": draft(own), "draft/find-largest": draft(books) };
  const work = { format: "stepbook-work", version: 1, name: "A", records };
  writeFileSync(join(course, "work.json"), JSON.stringify(work));
  expect(JSON.parse((await stepbook("marks work.json --json")).stdout).total).toBe(2);
});

test("verify builds a course of its own lessons and the book's, under its own headings", async () => {
  writeFileSync(join(course, "content/course.yaml"), SETTINGS);
  const lesson = "content/sorting/bubble-sort/index.mdx";
  writeFileSync(join(course, lesson), read(lesson).replace(/^title: .*/m, "title: Our bubbles"));
  const task = "content/sorting/gnome-sort/exercises/add-up/task.md";
  writeFileSync(join(course, task), read(task) + TASK);
  mkdirSync(join(course, "public"));
  writeFileSync(join(course, "public/favicon.svg"), "<svg></svg>");
  await stepbook("new hidden-checks word-primes");
  writeFileSync(join(course, "hidden-checks/word-primes.checks.ts"), HIDDEN);

  const { stdout } = await stepbook("verify");
  expect(stdout).toContain("passed  Hidden checks");
  expect(stdout).toMatch(/projects\/primes builds on what the course leaves out: \w/);

  const site = (path: string) => read(join(".cache/verify", path));
  const home = site("index.html");
  const lessons = [...home.matchAll(/data-lesson="(.*?)"/g)].map(([, id]) => id);
  expect([...new Set(lessons)]).toEqual([
    "sorting/gnome-sort",
    "start/how-to-use",
    "sorting/bubble-sort",
    "projects/primes",
  ]);
  expect(home).toContain("Week 2");
  expect(home).not.toMatch(/href="\/book\/(lab|marks|play\/bird)\/"/);
  expect(site("sorting/bubble-sort/index.html")).toContain("<title>Our bubbles · Gnomes 101");
  const brief = parse(site("embed/add-up/index.html")).querySelector(".exercise-brief");
  expect(brief.text).toContain('See merging, Common and this.\nIt’s “{a}” <b> "c".');
  expect(brief.querySelectorAll("a").map((a) => a.getAttribute("href"))).toEqual([
    "/book/assignments/week-2/",
    "/book/sorting/bubble-sort/",
  ]);
  expect(brief.querySelector("table td").text).toBe("7");
  expect(site("favicon.svg")).toBe("<svg></svg>");
  expect(site("offline-worker.js")).toBe(readFileSync("public/offline-worker.js", "utf8"));
  expect(site("third-party-notices.txt")).toMatch(/SCOWL[^]*libc\+\+[^]*monaco-editor/);
  expect(existsSync(join(course, ".cache/verify/fixtures"))).toBe(false);
}, 900_000);

test("that site holds neither the assignment's solutions nor its hidden checks", async () => {
  const site = join(course, ".cache/verify");
  const files = filesIn(`${site}/**`).filter((path) => !path.includes("/_astro/compiler/"));
  const built = files.map(textOf).map(essence).join("\n");
  const content = [...filesIn("content/**/*.{ts,cpp,md,mdx}"), ...filesIn(`${course}/content/**`)];
  const open = [...content.filter((path) => !isAnswerFile(path)), ...filesIn("src/algorithms/*")];
  const solutionsOf = (ids: string) =>
    content.filter((path) => new RegExp(`/(${ids})/solution\\.`).test(path));
  const found = (answers: string[]) => {
    const secrets = secretsOf(answers, open);
    expect(secrets.length).toBeGreaterThan(0);
    return [...occurring(secrets, built)];
  };

  expect(found(solutionsOf("add-up|word-primes|random-word|word-value"))).toEqual([]);
  expect(found(filesIn("src/features/games/programs/sieve.*"))).toEqual([]);
  expect(built).not.toContain("Z5sieve");
  expect([...occurring(passages(HIDDEN), built)]).toEqual([]);
  expect(built).not.toMatch(/UnseenTxt|nostudenthasbeenshown/i);
  expect(found(solutionsOf("find-largest"))).not.toEqual([]);
  const published = filesIn(`${site}/solutions/*`).join();
  expect(published).toContain("find-largest.json");
  expect(published).not.toMatch(/add-up|finish-bubble-sort|bubble-stop-early|word/);

  const page = parse(read(".cache/verify/assignments/week-2/index.html")).text;
  expect(page).toContain("Friday 5 March 2027 at 23:59 (Eastern Standard Time)");
  expect(page).toContain("more checks will be run");

  // This course's own .gitignore knows nothing of the folder.
  await call("git", ["init", "--quiet"]);
  const { stdout } = await call("git", ["status", "--porcelain"]);
  expect(stdout).toContain("content/");
  expect(stdout).not.toContain("hidden-checks");
});
