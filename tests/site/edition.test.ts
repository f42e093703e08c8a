// One real build of another edition, searched as a curious student would search it.
import { execFile } from "node:child_process";
import { existsSync, globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { isAnswerFile } from "../../src/course/edition.ts";
import { essence, filesIn, occurring, passages, secretsOf, textOf } from "./search-site.ts";

const SITE = ".cache/test-edition";

const read = (path: string) => readFileSync(path, "utf8");
const page = (path: string) => read(join(SITE, path, "index.html"));

let built = "";
let index = "";

beforeAll(async () => {
  // Vitest's own variables would make this a development build.
  const { NODE_ENV: _a, MODE: _b, DEV: _c, PROD: _d, SSR: _e, BASE_URL: _f, ...env } = process.env;
  await promisify(execFile)(process.execPath, ["src/cli/stepbook.js", "build", "--outDir", SITE], {
    env: { ...env, STEPBOOK_SETTINGS: "tests/site/edition.yaml" },
  });
  const fragments = filesIn(`${SITE}/pagefind/fragment/*`);
  index = fragments.map(textOf).join("\n");
  built = filesIn(`${SITE}/**`).map(textOf).map(essence).join("\n");
}, 300_000);

test("no answer to an exercise or a project is in any file, or in the search index", () => {
  const content = filesIn("content/**/*.{ts,cpp,md,mdx}");
  const answers = [...content.filter(isAnswerFile), ...filesIn("src/features/games/programs/*")];
  const open = [...content.filter((path) => !isAnswerFile(path)), ...filesIn("src/algorithms/*")];
  const secrets = secretsOf(answers, open);
  expect(secrets.length).toBeGreaterThan(300);

  const leaked = occurring(secrets, built);
  const leaks = answers.flatMap((path) =>
    passages(read(path)).flatMap((passage) => (leaked.has(passage) ? `${path}: ${passage}` : [])),
  );
  expect(leaks).toEqual([]);
  expect(existsSync(join(SITE, "solutions"))).toBe(false);
});

test("the same search does find what is published", () => {
  const exercise = "content/sorting/bubble-sort/exercises/finish-bubble-sort";
  for (const path of [`${exercise}/starter.ts`, "src/algorithms/heap-sort.ts"]) {
    expect(occurring(passages(read(path)), built).size, path).toBeGreaterThan(0);
  }
  expect(index).toContain("The outer loop counts the passes.");
});

test("no game offers to step through its answer, and no listing has C++", () => {
  expect(page("projects/primes")).toContain("Draw from Words.txt");
  expect(page("projects/primes")).not.toMatch(/<button[^>]*>Step through it/);
  for (const path of ["projects/bird", "play/bird"]) {
    expect(page(path)).toContain("showsCode&quot;:[0,false]");
  }
  expect(page("sorting/bubble-sort")).not.toMatch(/data-pane="cpp"|>Solution<|The same in C/);
});

test("it has the title, lessons and word lists that its settings name, in their order", () => {
  const home = page("");
  const links = [...home.matchAll(/data-lesson="(.*?)"/g)].map(([, id]) => id);
  expect([...new Set(links)]).toEqual(["projects/bird", "projects/primes", "sorting/bubble-sort"]);
  expect(home).toContain("<title>Projects for CS1</title>");
  expect(readdirSync(join(SITE, "play/words")).sort()).toEqual(["SCOWL-NOTICE.txt", "Words.txt"]);
  expect(page("progress")).toContain("finish-bubble-sort");
});

test("nothing leads to a lesson that it lacks, or holds that lesson's checks", () => {
  const lacking = /(?<!content)\/(start\/how-to-use|projects\/modwordle)\//;
  expect(filesIn(`${SITE}/**/*.{html,js}`).filter((path) => lacking.test(read(path)))).toEqual([]);
  const firstCheck = (folder: string) => /check\(\s*"(.*?)"/.exec(read(`${folder}/checks.ts`))![1];
  const has = (folder: string) => built.includes(essence(firstCheck(`content/${folder}`)));
  expect(has("sorting/bubble-sort/exercises/finish-bubble-sort")).toBe(true);
  expect(has("start/how-to-use/exercises/find-largest")).toBe(false);
});

test("its glossary and summaries hold only its own lessons, in TypeScript", () => {
  const glossary = page("glossary");
  expect(glossary).toContain('id="bubble-sort"');
  expect(glossary).not.toMatch(/id="(quicksort|file-stream)"/);
  expect(Object.keys(JSON.parse(read(join(SITE, "glossary/terms.json"))))).toEqual(["typescript"]);
  expect(readdirSync(join(SITE, "chapters")).sort()).toEqual(["projects", "sorting"]);
  const summary = page("chapters/sorting/summary");
  expect(summary).toMatch(/<th scope="row"[^>]*>\s*Bubble/);
  expect(summary).not.toMatch(/Quicksort|C\+\+/);
});

test("it has no C++ compiler or interpreter, and offers no C++ in the playground", () => {
  expect(globSync(`${SITE}/_astro/{compiler,browser-run-worker*,*compiler-worker*}`)).toEqual([]);
  expect(page("playground")).toContain("hasCpp&quot;:[0,false]");
  expect(page("playground")).not.toMatch(/<html[^>]* data-cpp|id="language-switch"|#include/);
  expect(page("offline")).not.toContain("C++");
  expect(read(join(SITE, "third-party-notices.txt"))).not.toContain("wasi-libc");
});
