import { exerciseData, importChecks } from "../features/exercise/build/files.ts";
import { loadExercises } from "../features/exercise/build/exercises.ts";
import { checkAnswer, type Verdict } from "../features/exercise/rules/checker.ts";
import { placeOf, type Failure } from "../features/exercise/rules/failure.ts";
import { decodeText } from "../library/decode-text.ts";
import { readBytes, UsageError, type Command } from "./command.ts";
import { runner } from "../machine/node.ts";
import { languageOf } from "../machine/request.ts";

/** `unchecked` says why there is no verdict. */
async function judge(
  bytes: Uint8Array,
  check: (source: string) => Promise<Verdict>,
): Promise<Verdict & { unchecked?: string }> {
  let source: string;
  try {
    source = decodeText(bytes);
  } catch (error) {
    const message = `Cannot read the answer: ${(error as Error).message}.`;
    return { passed: false, checks: [], failure: { check: "Can be read", message } };
  }
  try {
    return await check(source);
  } catch (error) {
    const unchecked = error instanceof Error ? error.message : String(error);
    return { passed: false, checks: [], unchecked };
  }
}

function toJson({ case: thisCase, problem, ...rest }: Failure): object {
  return { ...rest, given: thisCase?.given ?? [], kind: problem?.kind, line: problem?.line };
}

function toText(failure: Failure): string {
  const { check, message, mistake, expected, actual, warnings = [] } = failure;
  const place = placeOf(failure);
  const facts = [
    ...(failure.case?.given ?? []),
    { label: "Expected", text: expected },
    { label: "Actual", text: actual },
  ];
  const lines = [
    `Check: ${check}`,
    place ? `${place}: ${message}` : message,
    ...facts.map(({ label, text }) => text && `${label}: ${text.replaceAll("\n", "\n  ")}`),
    ...warnings.map((each) => `Warning, line ${each.line}: ${each.message}`),
    mistake?.message,
  ];
  // An answer's output must not be able to move the cursor and rewrite its verdict.
  return lines
    .filter(Boolean)
    .join("\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "\ufffd")
    .replace(/^/gm, "  ");
}

export default {
  usage: "EXERCISE FILE... [--json]",
  summary: "Check answers to an exercise, as the book does.",
  details: "  --json  Print one line of JSON for each answer",
  options: { json: { type: "boolean" } },
  async run([id, ...paths], options) {
    const exercises = loadExercises();
    const exercise = exercises.find((each) => each.id === id);
    if (!exercise) {
      const wrong = id ? `There is no exercise "${id}".` : "Name an exercise.";
      throw new UsageError(`${wrong} The book has: ${exercises.map((e) => e.id).join(", ")}.`);
    }
    if (paths.length === 0) throw new UsageError("Name at least one answer to check.");
    const answers = paths.map((file) => ({ file, bytes: readBytes(file) }));
    const stranger = paths.find((file) => !exercise.languages.includes(languageOf({ file })));
    if (stranger) {
      const language = exercise.languages[0] === "cpp" ? "C++, in a .cpp file" : "TypeScript";
      throw new UsageError(
        `Cannot check ${stranger}: "${id}" can be answered only in ${language}.`,
      );
    }
    const checks = await importChecks(exercise);

    let allPassed = true;
    for (const { file, bytes } of answers) {
      const { passed, failure, unchecked } = await judge(bytes, (source) =>
        checkAnswer(exerciseData(exercise, languageOf({ file })), checks, source, runner),
      );
      allPassed &&= passed;
      const failures = failure ? [toJson(failure)] : [];
      if (options.json) console.log(JSON.stringify({ file, passed, failures, unchecked }));
      else if (unchecked) console.log(`${file}: could not be checked\n  ${unchecked}`);
      else console.log(`${file}: ${failure ? `failed\n${toText(failure)}` : "passed"}`);
    }
    return allPassed ? 0 : 1;
  },
} satisfies Command;
