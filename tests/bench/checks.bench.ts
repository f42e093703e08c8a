// How long each exercise takes to check its own solution, once the sandbox is loaded.
import { exerciseData, importChecks, readAnswer } from "../../src/features/exercise/build/files.ts";
import { loadExercises } from "../../src/features/exercise/build/exercises.ts";
import { checkAnswer } from "../../src/features/exercise/rules/checker.ts";
import { startRun } from "../../src/machine/node.ts";
import { median, report } from "./bench.ts";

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
const times = rows.map(({ milliseconds }) => milliseconds);
const slowest = rows.find(({ milliseconds }) => milliseconds === Math.max(...times));
report(`Checking a right answer, median of ${rows.length} exercises`, median(times), " ms", {
  atMost: 300,
});
report(`  slowest (${slowest.exercise}, ${slowest.runs} runs)`, slowest.milliseconds, " ms");
