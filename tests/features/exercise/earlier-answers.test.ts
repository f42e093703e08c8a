import { expect, test } from "vitest";
import {
  bringIn,
  placesFor,
  type EarlierWork,
} from "../../../src/features/exercise/rules/earlier-answers.ts";
import { run } from "../../../src/machine/run.ts";

const GAME = `import { readLine } from "stepbook";

const SIZE = 4;

function readInput(guess: string[]): void {
  // Your answer goes here.
}

readInput([]);
`;

const ANSWER = `import { print, readLine, exit } from "stepbook";
const SIZE: number = 5;
const PROMPT = "Guess? ";
function ask(): string {
  print(PROMPT);
  return readLine();
}
// Fills guess.
const readInput = (guess: string[]): void => {
  guess.push(...ask().slice(0, SIZE));
};
const guess: string[] = [];
readInput(guess);
`;

const part = (title: string, work: Partial<EarlierWork>): EarlierWork => ({
  title,
  starter: GAME,
  functions: ["readInput"],
  ...work,
});

test("brings in a function with what it needs, and leaves test calls behind", () => {
  const earlier = [part("Read", { pass: ANSWER })];
  const { source, notes } = bringIn(GAME, GAME, earlier);
  expect(notes).toEqual(["Read: Brought in `readInput`. `SIZE` keeps the value that it has here."]);
  expect(source).toBe(`import { print } from "stepbook";
import { readLine } from "stepbook";

const SIZE = 4;

const PROMPT = "Guess? ";

function ask(): string {
  print(PROMPT);
  return readLine();
}

// Fills guess.
const readInput = (guess: string[]): void => {
  guess.push(...ask().slice(0, SIZE));
};

readInput([]);
`);
  expect(bringIn(source, GAME, earlier)).toEqual({ source, notes });
  const improved = [part("Read", { pass: ANSWER.replace("Guess? ", "Go: ") })];
  const again = bringIn(source, GAME, improved);
  expect(again.source).toBe(source.replace("Guess? ", "Go: "));
  expect(again.notes[1]).toBe(
    "This replaced the `readInput` that you had here. Undo takes it back.",
  );
});

test("an optional part counts only once it has passed", () => {
  const better = "function readInput(guess) { guess.push('checked'); }";
  const withOptional = (work: Partial<EarlierWork>) =>
    bringIn(GAME, GAME, [part("Read", { pass: ANSWER }), part("Valid", work)]);
  for (const draft of [better, `${GAME}// begun`]) {
    const { source, notes } = withOptional({ draft });
    expect(source).toContain("ask().slice");
    expect(notes[1]).toBe("Valid: This has not passed, so `readInput` comes from “Read”.");
  }
  const { source, notes } = withOptional({ pass: better });
  expect(source).toContain("checked");
  expect(source).not.toContain("ask");
  expect(notes[0]).toBe("Read: Your `readInput` comes from “Valid” instead.");
  const drafts = [part("Read", { draft: ANSWER }), part("Valid", { draft: better })];
  expect(bringIn(GAME, GAME, drafts).source).toContain("ask().slice");
  expect(withOptional({ pass: GAME }).source).toContain("ask().slice");
});

test.each([
  [ANSWER.replace("Guess? ", "Go: "), true],
  ["function readInput( {", true],
  [`${ANSWER}console.log(guess); // Only a test.`, false],
])("takes the pass over a newer draft, and says so if they differ (%#)", (draft, isNoted) => {
  const { source, notes } = bringIn(GAME, GAME, [part("Read", { pass: ANSWER, draft })]);
  expect(source).toContain("Guess? ");
  expect(notes[0].includes("To use your newer draft")).toBe(isNoted);
});

test("says why it brings nothing", () => {
  const { source, notes } = bringIn(GAME, GAME, [
    part("A", {}),
    part("B", { draft: "function readInput( {" }),
    part("C", { draft: `${GAME}// begun` }),
  ]);
  expect(source).toBe(GAME);
  expect(notes).toEqual([
    "A: You have no answer yet.",
    "B: Left out, because your draft has a syntax error.",
    "C: You have not written `readInput` there yet.",
  ]);
  const broken = bringIn("let (", GAME, [part("A", { pass: ANSWER })]);
  expect(broken).toEqual({ source: "let (", notes: [expect.stringContaining("syntax error")] });
});

const BOTH = `const LETTERS = 6;
function own() { return "own"; }
function f() {}
function g() {}
console.log(f(), g(), own(), LETTERS);`;

test.each([
  [
    "two helpers of one name",
    "function h() { return 1; }\nfunction f() { return h(); }",
    "function h(n = 2) { return n > 2 ? h(2) : n; }\nconst g = () => ({ h }).h(3) + `h${h()}`;",
    "1 2h2",
    "G: Brought in `g`. Its `h` is called `h2` here, as that name was taken.",
  ],
  [
    "one helper with two meanings of its constant",
    "const N = 1;\nconst h = () => N;\nconst f = () => h();",
    "const N = 2;\nconst h = () => N;\nconst h2 = 0;\nconst g = () => h() + h2;",
    "1 2",
    "G: Brought in `g`. Its `h` is called `h3` here, as that name was taken. Its `N` is called `N2` here, as that name was taken.",
  ],
  [
    "the same helper twice",
    "function h() { return 1; }\nfunction f() { return h(); }",
    "function h(): number {\n  return 1; // One.\n}\nfunction g() { return h(); }",
    "1 1",
    "G: Brought in `g`.",
  ],
  [
    "a counter each",
    "let n = 0;\nconst f = () => ++n;\nconsole.log(f());",
    "let n = 0;\nconst g = () => ++n;\ng();",
    "1 1",
    "G: Brought in `g`. Its `n` is called `n2` here, as that name was taken.",
  ],
  [
    "names that this exercise, or another part, uses otherwise",
    'const LETTERS = "AB";\nconst own = () => 1;\nconst g = () => 2;\nconst f = () => LETTERS + own() + g();',
    "const g = () => 3;",
    "AB12 3",
    "G: Brought in `g`.",
  ],
  [
    "a table that is filled at the top level, and a helper that a local name hides",
    "const table: number[] = [];\nfor (let i = 0; i < 3; i++) table.push(i);\nconsole.log(table);\nconst f = () => table.length;",
    "const h = (x: number) => x + 1;\nconst g = () => h([1].map((h) => h)[0]);",
    "3 2",
    "G: Brought in `g`.",
  ],
])("makes a program that works from %s", async (_, f, g, printed, note) => {
  const earlier = [
    { title: "F", starter: "", functions: ["f"], pass: f },
    { title: "G", starter: "", functions: ["g"], pass: g },
  ];
  const { source, notes } = bringIn(BOTH, BOTH, earlier);
  expect((await run({ source, trace: false })).outcome.output).toBe(`${printed} own 6\n`);
  expect(notes[1]).toBe(note);
  expect(bringIn(source, BOTH, earlier)).toEqual({ source, notes });
});

test("keeps this exercise's types, brings the answer's, and puts back a deleted place", () => {
  const list = "interface List {\n  size: number;\n}\n";
  const starter = `${list}\nfunction grow(list: List) {}\n\ngrow({ size: 1 });\n`;
  const grow = "function grow(list: List) {\n  list.size *= 2 as Size;\n}\n";
  const pass = `type Size = number;\n${list}${grow}`;
  const earlier = [{ title: "Grow", starter, functions: placesFor(pass, starter), pass }];
  const expected = `${list}\ntype Size = number;\n\n${grow}\ngrow({ size: 1 });\n`;
  expect(bringIn(starter, starter, earlier).source).toBe(expected);
  expect(bringIn(`${list}\ngrow({ size: 1 });\n`, starter, earlier).source).toBe(expected);
});
