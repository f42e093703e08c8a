import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importPartChecks, loadAssignments } from "../../../src/features/assignment/build/index.ts";
import { until } from "../../../src/features/gradescope/rules/deadline.ts";
import { daysLateIn } from "../../../src/features/gradescope/rules/lateness.ts";
import { resultsFor } from "../../../src/features/gradescope/rules/results.ts";
import { fileOfBytes, markStudent } from "../../../src/features/marking/index.ts";
import { run } from "../../../src/machine/run.ts";

const due = (day: number) => ({
  assignment: { due_date: `2027-03-0${day}T23:59:00.000000-08:00` },
});

test.each([
  ["within the due minute", "2027-03-05T23:59:59.365935-08:00", [], 0],
  ["a minute after, in another zone", "2027-03-06T03:00:00.000000-05:00", [{}], 1 / 1440],
  ["exactly a day after", "2027-03-06T23:59:30.000000-08:00", [{}], 1],
  ["with an extension", "2027-03-07T12:00:00.000000-08:00", [due(7)], 0],
  ["in a group, one of whom has an extension", "2027-03-07T23:59:00.000000-08:00", [{}, due(6)], 1],
  ["with no time", undefined, [], 0],
])("days late: %s", (_, created_at, users, days) => {
  expect(daysLateIn({ ...due(5), created_at, users })).toBe(days);
});

test("when time runs out, the parts that were marked keep their points", async () => {
  const assignment = loadAssignments().find(({ id }) => id === "primes-and-modwordle")!;
  const solution = (name: string, path: string) =>
    fileOfBytes(name, readFileSync(`content/projects/${path}/solution.ts`));
  const files = [
    solution("hw3A.ts", "primes/exercises/word-primes"),
    solution("hw3B.ts", "modwordle/exercises/modwordle-game"),
  ];
  const clock = new AbortController();
  const runner = until(clock.signal, (request) => {
    if (request.source.includes("modWordle")) clock.abort();
    return run(request);
  });
  const marked = await markStudent(files, assignment, await importPartChecks(assignment), runner);
  const { score, tests } = resultsFor(assignment, marked, 0);
  expect(score).toBe(20);
  expect(tests[1].output).toContain("did not finish");
});
