import { expect, test } from "vitest";
import { bringIn } from "../../src/exercises/earlier-answers.ts";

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

test("brings in a function with what it needs, and leaves test calls behind", () => {
  const { source, names } = bringIn(GAME, ANSWER);
  expect(names).toEqual(["readInput"]);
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
  expect(bringIn(source, ANSWER).source).toBe(source);
});

test("changes nothing when no function is shared, and refuses broken code", () => {
  expect(bringIn(GAME, "function other() {}")).toEqual({ source: GAME, names: [] });
  expect(() => bringIn(GAME, "function readInput( {")).toThrow(SyntaxError);
});
