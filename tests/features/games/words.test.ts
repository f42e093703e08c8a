import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadWordList } from "../../../src/features/games/build/load-word-list.ts";
import { readWords, type WordFile } from "../../../src/features/games/rules/words/read-words.ts";
import { SAMPLE_SIZE, setUpBird } from "../../../src/features/games/rules/words/set-up.ts";
import { summarise } from "../../../src/features/games/rules/words/summary.ts";
import { decodeText } from "../../../src/library/decode-text.ts";
import right from "./cases/words.json";

function read(file: string): WordFile {
  return readWords(decodeText(readFileSync(new URL(`cases/words/${file}`, import.meta.url))));
}

test("no project lesson names a list, which would overrule the settings", () => {
  const games = globSync("content/projects/*/index.mdx").flatMap(
    (path) => readFileSync(path, "utf8").match(/<(Bird|ModWordle|Primes)\b[^>]*>/g) ?? [],
  );
  expect(games).toHaveLength(3);
  expect(games.filter((tag) => tag.includes("list="))).toEqual([]);
});

describe("word files", () => {
  test.each(right.cases)("$file", ({ file, words, refused }) => {
    if (refused) expect(() => read(file)).toThrow(refused);
    else expect(read(file).words).toEqual(words);
  });

  test("tell the player what was skipped", () => {
    expect(summarise(read("titled.txt")).report).toBe(
      "4 words. Skipped 2 entries: “Spelling words for week 3”, “don't”.",
    );
    expect(read("spreadsheet.csv").skipped).toBe(1);
  });

  test.each([
    ["comments", "# my list\n  # more, here\nfour\nowl", 0],
    ["ranks and frequencies", "1. four 0.5\n2) owl 1e-6\n", 0],
    ["a Markdown fence", "```csv\nfour\nowl\n```", 2],
    ["odd spaces", "four\u00a0\u3000\towl", 0],
    ["curly quotes", "“four”\n‘owl’", 0],
    ["entries with digits or hyphens", "four\nb2b\nx-ray\nowl\n\u0301", 3],
    ["a longer line that is half of all", "four\nowl four", 0],
    ["a longer line that is under half", "four\nowl\nsea lion", 1],
  ])("cope with %s", (_name, text, skipped) => {
    expect(readWords(text)).toMatchObject({ words: ["four", "owl"], skipped });
  });

  test("say which column of a table was read", () => {
    expect(summarise(read("glossary.csv")).report).toBe(
      "4 words. It is a table, so only the column headed “word” was read.",
    );
    expect(summarise(readWords("1,owl,a night bird\n2,sea lion,a seal\n3,ox,a cow")).report).toBe(
      "2 words. It is a table, so only column 2 was read. Skipped 1 entry: “sea lion”.",
    );
  });

  test.each([
    ["no heading", "four,a number\nowl,a night bird"],
    ["a heading in another language", "mot;sens\nfour;un nombre, 4\nowl;un oiseau"],
    ["tabs", "Word\tWhat it means\nfour\ta number\nowl\ta bird, of the night"],
    ["commas left unquoted", "four, a number, even\nowl, a night bird"],
    ["meanings of one word", "word,meaning\nfour,number\nowl,bird"],
    ["counts and kinds", "word;count;kind\nfour;12;number\nowl;1;noun"],
    ["meanings left out", "word,meaning\nfour,a number\nowl"],
    ["the meanings first", "meaning,word\na number,four\nbird,owl"],
    ["other single words first", "#,kind,word,clue\n1,number,four,2 + 2\n2,noun,owl,it hoots"],
    ["a title and empty rows", "Glossary,\nWeek,three\n,\nword,meaning\nfour,a number\nowl,a bird"],
    ["a line end in a cell", 'word,meaning\n"four","a ""number"",\neven"\nowl,a bird'],
    ["a quote left open", 'four,"a number\nowl,"a night bird"'],
    ["comments and Excel's first line", "sep=;\n# mine; new\nfour;a number\nowl;a bird"],
    ["dashes", "1. four - a number\n2. owl – a night bird"],
    ["aligned columns", "four   a number\nowl    a night bird"],
    ["Markdown's bars", "| word | meaning |\n|---|---|\n| four | a number |\n| owl | a bird |"],
  ])("take only the words from a table with %s", (_name, text) => {
    expect(readWords(text)).toMatchObject({ words: ["four", "owl"], column: {} });
  });

  test.each(["four, owl\nplant, cat", "four owl, plant\ncat, owl", "four,owl\nplant,cat owl"])(
    "take every word from %j, which is no such table",
    (text) => expect(readWords(text).words).toEqual(["four", "owl", "plant", "cat"]),
  );

  test("a saved web page is rich text", () => {
    expect(() => readWords("<!DOCTYPE html><p>four owl</p>")).toThrow("it is rich text");
  });

  test.each([
    ["four owl", ""],
    ["four café blåbær", "aåæé"],
    ["да нет", "адент"],
  ])("the keys for %s", (text, alphabet) => {
    expect(summarise(readWords(text)).alphabet).toBe(alphabet);
  });
});

describe("the bundled lists", () => {
  const common = loadWordList("Common.txt", "test");

  test("have the promised lengths", () => {
    expect(summarise(readWords(common.join("\n"))).lengths).toEqual([
      3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
    ]);
    expect(loadWordList("Words.txt", "test")).toEqual(common.filter((word) => word.length === 4));
    expect(loadWordList("Names.txt", "test")).toContain("andy");
  });

  test("hold no blocked word, plural or inflection", () => {
    const blocked = readWords(readFileSync("scripts/word-lists/blocked.txt", "utf8")).words;
    const unwanted = new Set([...blocked, "plants", "walked", "running", "tried", "bigger"]);
    expect(common.filter((word) => unwanted.has(word))).toEqual([]);
  });

  test("an unknown one is an authoring error", () => {
    expect(() => loadWordList("Nope.txt", "projects/bird")).toThrow(
      'content/projects/bird/index.mdx: There is no word list "Nope.txt".\nFix: Name one of',
    );
  });
});

describe("Bird's set-up", () => {
  const list = ["plant", "owl", "four", "café", "a"];

  test("reports what really happened, and frees every block", () => {
    const game = setUpBird(list, 4, "four");
    // Sorted: a owl café four plant. The array grows from 1 to 2, 4 and 8.
    expect(game.figures).toMatchObject({ words: 5, resizes: 3, capacity: 8, first: 2, matches: 2 });
    expect(game.figures).toMatchObject({ comparisons: 7, probes: 5, index: 3, sample: list });
    expect(game.figures.blocks).toEqual({ allocated: 4, freed: 3 });
    expect(game.finish()).toEqual({ allocated: 4, freed: 4 });
  });

  test("can pick any word of the length, and no other", () => {
    const picks = Array.from({ length: 200 }, () => setUpBird(list, 4).secret);
    expect(new Set(picks)).toEqual(new Set(["four", "café"]));
  });

  test("samples a large list, keeping words of the length", () => {
    const { sample } = setUpBird(loadWordList("Common.txt", "test"), 12).figures;
    expect(sample).toHaveLength(SAMPLE_SIZE);
    expect(sample.filter((word) => word.length === 12).length).toBeGreaterThanOrEqual(3);
  });
});
