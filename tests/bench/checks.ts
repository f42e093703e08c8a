// How long each exercise takes to check its own solution, once the sandbox is loaded.
import { exerciseData, importChecks, readAnswer } from "../../src/course/exercise-files.ts";
import { loadExercises } from "../../src/course/exercises.ts";
import { checkAnswer } from "../../src/exercises/checker.ts";
import { startRun } from "../../src/machine/node.ts";

const TARGET_MILLISECONDS = 300;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

const rows = [];
for (const exercise of loadExercises()) {
  const data = exerciseData(exercise);
  const checks = await importChecks(exercise);
  const source = readAnswer(exercise, "solution.ts");
  const times = [];
  let runs = 0;
  for (let round = 0; round < 3; round++) {
    runs = 0;
    const start = performance.now();
    await checkAnswer(data, checks, source, async (request) => {
      runs++;
      const { trace, done } = startRun(request);
      return { trace, outcome: await done };
    });
    times.push(performance.now() - start);
  }
  rows.push({ exercise: exercise.id, runs, milliseconds: Math.round(median(times)) });
}
console.table(rows);
const typical = median(rows.map(({ milliseconds }) => milliseconds));
console.log(`A typical check takes ${typical} ms. The target is ${TARGET_MILLISECONDS} ms.`);
process.exitCode = typical <= TARGET_MILLISECONDS ? 0 : 1;
