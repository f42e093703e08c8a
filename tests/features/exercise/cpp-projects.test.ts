// A project's parts, assembled as "Bring in my answers" does it.
import { execFileSync, spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { writtenExercises, type Exercise } from "../../../src/features/exercise/build/exercises.ts";
import {
  earlierFor,
  exerciseData,
  importChecks,
  readAnswer,
  readAnswers,
} from "../../../src/features/exercise/build/files.ts";
import { checkAnswer } from "../../../src/features/exercise/rules/checker.ts";
import { bringIn } from "../../../src/features/exercise/rules/earlier-answers.ts";
import { asOneFile } from "../../../src/features/exercise/rules/one-file.ts";
import { compiler } from "../../../src/features/twins/build/cpp.ts";
import { run } from "../../../src/machine/run.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

const all = writtenExercises().filter(({ languages }) => languages.includes("cpp"));
const byId = (id: string): Exercise => all.find((each) => each.id === id)!;

/** With `isOwn`, each part is one of its `answers/`, which are written as students write. */
function assembled(exercise: Exercise, into: string, isOwn = false): string {
  const earlier = earlierFor(exercise, all, "cpp").map((each) => {
    const [own] = isOwn ? readAnswers(byId(each.id), "answers", "cpp").values() : [];
    return { ...each, pass: own ?? readAnswer(byId(each.id), "solution.cpp") };
  });
  const starter = readAnswer(exercise, "starter.cpp");
  return bringIn(readAnswer(exercise, into), starter, earlier, "cpp").source;
}

const EVERY_CODE = [0, 1, 2, 3].reduce(
  (codes) => codes.flatMap((code) => [..."ABCDEF"].map((letter) => code + letter)),
  [""],
);

/** The word file has one word, so each game goes one way. */
const GAMES: [id: string, typed: string[], printed: RegExp][] = [
  ["bird-game", ["words.txt", "4", "band", "bird"], /O - - O[^]*You win! Guesses: 2/],
  ["modwordle-game", ["words.txt", "band", "bird"], /b\*\*d[^]*in 2 attempts/],
  ["word-primes", ["words.txt"], /bird = 4\n.* = 2, 3,\s*$/],
  ["play-mastermind", EVERY_CODE, /place: 4\nYou broke the code!\n.*[A-F]( ?[A-F]){3}\s*$/],
];

describe.each(GAMES)("%s", (id, typed, printed) => {
  test.skipIf(!compiler)("is one file that builds under -Wall, and plays", () => {
    const source = assembled(byId(id), "solution.cpp");
    const cwd = temporaryFolder({ "game.cpp": source, "words.txt": "bird\n" });
    const flags = ["-std=c++17", "-Wall", "game.cpp", "-o", "game"];
    expect(spawnSync(compiler!.command, flags, { cwd, encoding: "utf8" }).stderr).toBe("");
    const input = typed.map((line) => `${line}\n`).join("");
    expect(execFileSync("./game", { cwd, input, encoding: "utf8" })).toMatch(printed);
  });

  test("passes with other students' parts", async () => {
    const exercise = byId(id);
    const source = assembled(exercise, "solution.cpp", true);
    const checks = await importChecks(exercise);
    const { failure } = await checkAnswer(exerciseData(exercise, "cpp"), checks, source, run);
    expect(failure?.message, source).toBeUndefined();
  });
});

describe.each(all.filter(({ buildsOn }) => buildsOn.length > 0))("$id", (exercise) => {
  test("compiles as one file as soon as the answers are in its starter", async () => {
    const source = assembled(exercise, "starter.cpp");
    expect(source).not.toBe(readAnswer(exercise, "starter.cpp"));
    const { modules } = exerciseData(exercise, "cpp");
    const { outcome } = await run({
      file: "main.cpp",
      source: asOneFile(source, modules),
      trace: false,
    });
    expect(outcome.problems.filter(({ kind }) => kind === "syntax")).toEqual([]);
  });
});
