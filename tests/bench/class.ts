// A made-up class, and the homework that it hands in.
import { readAnswer, readAnswers } from "../../src/features/exercise/build/files.ts";
import { shownExercises } from "../../src/features/marking/build/markable.ts";

/** Spread evenly over the book. */
export const HOMEWORK = shownExercises()
  .filter(({ languages }) => languages.includes("typescript"))
  .filter((_, index) => index % 12 === 0);

/** Every so many students make the same mistakes, so that a larger class is no harder or easier. */
export const GROUP = 10;

export interface Student {
  name: string;
  /** One for each exercise of the homework. */
  answers: { code: string; isRight: boolean }[];
}

const kinds = HOMEWORK.map((exercise) => ({
  right: [
    readAnswer(exercise, "solution.ts"),
    ...readAnswers(exercise, "answers", "typescript").values(),
  ],
  wrong: [
    ...readAnswers(exercise, "mistakes", "typescript").values(),
    readAnswer(exercise, "starter.ts"),
  ],
}));

/** In each group, one answer to each exercise is wrong, and one more answer never ends. */
export function makeClass(size: number): Student[] {
  return Array.from({ length: size }, (_, student) => {
    const place = student % GROUP;
    const answers = kinds.map(({ right, wrong }, column) => {
      const isWrong = place === column % GROUP;
      const isEndless = place === GROUP - 1 && column === 0;
      const choices = isWrong ? wrong : right;
      // No two students' code is the same, so no verdict can be used twice.
      const own = `${choices[place % choices.length]}\nconst student${student} = ${student};\n`;
      return { code: isEndless ? `while (true) {}\n${own}` : own, isRight: !isWrong && !isEndless };
    });
    return { name: `Student ${student}`, answers };
  });
}
