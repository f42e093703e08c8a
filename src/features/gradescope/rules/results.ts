/** One student's marks as Gradescope's results.json. */
import { lateRuleInWords, pointsAfterLateRule, sumOfPoints } from "../../assignment/index.ts";
import type { Assignment } from "../../assignment/index.ts";
import { failureText } from "../../exercise/index.ts";
import { latenessOf, partFeedback, type MarkedFiles } from "../../marking/index.ts";

interface Test {
  name: string;
  score: number;
  max_score: number;
  status: "passed" | "failed";
  output: string;
}

export type GradescopeResults = typeof PLAINLY & {
  /** Overrides the sum of the tests. */
  score: number;
  output: string;
  tests: Test[];
};

/**
 * `output` would be read as HTML by default. No test is hidden, as that would hide the total too:
 * what only staff may see goes to stdout.
 */
const PLAINLY = {
  output_format: "text",
  test_output_format: "text",
  test_name_format: "text",
  stdout_visibility: "hidden",
} as const;

const MOST_CHARACTERS = 20_000;

/** Staff read stdout with its colour codes obeyed. */
function asText(text: string): string {
  const cut = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
  return cut.toWellFormed().replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");
}

const UNCHECKED =
  "The checking of this part did not finish, so it may deserve more. If none of your code runs for ever, submit again, or tell your instructor.";

export function resultsFor(
  assignment: Assignment,
  { scores, problems, notes }: MarkedFiles,
  daysLate: number,
): GradescopeResults {
  const { parts, late, outOf } = assignment;
  const earned = sumOfPoints(scores);
  const lateness =
    late && daysLate > 0
      ? `It was ${latenessOf({ daysLate })}. ${lateRuleInWords(late, outOf)} The parts came to ${earned}.`
      : [];
  const tests = parts.map((part, at): Test => {
    const score = scores[at];
    const feedback = [partFeedback(part, score), score.status === "unchecked" ? UNCHECKED : []];
    return {
      name: part.title,
      score: score.points,
      max_score: part.points,
      status: score.status === "passed" ? "passed" : "failed",
      output: asText(feedback.flat().join("\n")),
    };
  });
  const score = pointsAfterLateRule(earned, assignment, daysLate);
  const output = asText([lateness, problems, notes].flat().join("\n"));
  return { score, output, ...PLAINLY, tests };
}

/** For a fault that is not the student's. */
export const brokenResults = (): GradescopeResults => ({
  score: 0,
  output: "The autograder failed, and your work has not been marked. Tell your instructor.",
  ...PLAINLY,
  tests: [],
});

/** What students must not be shown: the hidden checks that failed, and why any check broke off. */
export function staffLog({ parts }: Assignment, { scores }: MarkedFiles): string {
  const entries = parts.flatMap(({ id, points: outOf }, at) => {
    const { status, points, checks, problem = "" } = scores[at];
    const hidden = checks.flatMap(({ name, hidden, failure }) =>
      hidden && failure ? `Hidden check failed: ${name}\n${failureText(failure)}` : [],
    );
    return [`${id}: ${status}, ${points} out of ${outOf}. ${problem}`, ...hidden];
  });
  return entries.map(asText).join("\n");
}
