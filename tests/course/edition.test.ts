import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { runCell } from "../../src/course/cells/cell-run.ts";
import { placeWithList } from "../../src/features/games/build/placement.ts";
import { AuthoringError } from "../../src/course/authoring-error.ts";
import { loadCourse } from "../../src/course/course.ts";
import { readLesson } from "../../src/course/lesson.ts";
import { CONTENT } from "../../src/course/paths.ts";
import { withhold } from "../../src/site/integration/content.ts";
import { temporaryFolder } from "../temporary-folder.ts";

const lesson = readLesson("sorting/bubble-sort", join(CONTENT, "sorting/bubble-sort"));
const SOLUTION = "exercises/finish-bubble-sort/solution.ts";

function useSettings(lines: string): void {
  const chapters = "chapters: [{ id: sorting, title: S, lessons: [bubble-sort] }]";
  const folder = temporaryFolder({ "mine.yaml": `version: 1\ntitle: B\n${chapters}\n${lines}` });
  vi.stubEnv("STEPBOOK_SETTINGS", join(folder, "mine.yaml"));
}
afterEach(() => void vi.unstubAllEnvs());

test("without solutions a cell may not show one, though a fact may run one", async () => {
  const cell = { id: "a", file: SOLUTION };
  useSettings("solutions: true");
  await runCell(lesson, cell);
  useSettings("solutions: false");
  await expect(runCell(lesson, cell)).rejects.toThrow("the settings say solutions: false");
  await runCell(lesson, cell, { showsCode: false });
});

test("checks that import an answer fail the build", () => {
  const { load } = withhold(loadCourse());
  expect(() => load(join(lesson.folder, SOLUTION))).toThrow("would send it to every reader");
});

test.each([
  ["{}", undefined, "Common.txt"],
  ["{ bird: Names.txt }", undefined, "Names.txt"],
  ["{ bird: Names.txt }", "Words.txt", "Words.txt"],
  ["{ lists: [Words.txt], bird: Names.txt }", "Common.txt", "Names.txt"],
  ["{ lists: [Words.txt] }", undefined, "Words.txt"],
])("with words: %s, Bird asked for %s starts on %s", (words, list, expected) => {
  useSettings(`words: ${words}`);
  const { props } = placeWithList({ locals: {} }, "bird", { id: "bird", list });
  expect(props.list).toBe(expected);
  expect(props.lists).toContain(expected);
});

test("a word list that is missing, or of no use to a game, is blamed on the settings", () => {
  const place = () => placeWithList({ locals: {} }, "modwordle", { id: "a", length: 40 });
  useSettings("words: { lists: [Gone.txt] }");
  expect(place).toThrow('mine.yaml: There is no word list "Gone.txt".');
  useSettings("words: { modwordle: Names.txt }");
  expect(place).toThrow(/mine\.yaml: Names\.txt: [^]*Fix: Set words\.modwordle/);
});

test.each([
  ["sorting/bubble-sort", "content/sorting/bubble-sort/index.mdx"],
  ["/sorting/bubble-sort/", "content/sorting/bubble-sort/index.mdx"],
  ["sorting/bubble-sort/bird", "content/sorting/bubble-sort/index.mdx"],
  ["/", "content/home/index.mdx"],
  ["content/course.yaml", "content/course.yaml"],
])("an error about %s names %s", (where, file) => {
  expect(new AuthoringError(where, "Wrong.", "Mend it.").message).toBe(
    `${file}: Wrong.\nFix: Mend it.`,
  );
});
