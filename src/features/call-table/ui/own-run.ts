import { ANSWER_FILES, show } from "../../exercise/index.ts";
import type { RunRequest } from "../../../machine/request.ts";
import { DAYS, type CallRow } from "../records.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import { withNumbers } from "../rules/cpp-numbers.ts";
import { recordOf, sum, tidy, whyUnfit, withCounts } from "../rules/entries.ts";
import type { Press } from "../rules/functions.ts";

/**
 * `own` is a TypeScript answer's own `phoneNumbers`, from which it may take its row labels. The table's
 * numbers go in their place, and any left over stay for the sake of the answer's test calls.
 */
export function requestOf(
  { name, language, source, rows, argument }: Press,
  own?: unknown,
): RunRequest {
  const args = argument === undefined ? [recordOf(rows)] : [recordOf(rows), argument];
  const request = { source, file: ANSWER_FILES[language], call: { name, args, input: 0 } };
  if (name !== "printArray") return request;
  if (language === "cpp") {
    const numbered = withNumbers(source, rows);
    return { ...request, source: numbered.source, constants: numbered.constants };
  }
  const spare = Array.isArray(own) ? (own as unknown[]).slice(rows.length) : [];
  const phoneNumbers = [...rows.map(({ number }) => tidy(number)), ...spare];
  return { ...request, constants: { phoneNumbers } };
}

export interface Finding {
  /** Code stands between backticks. */
  message: string;
  isAmiss?: boolean;
  /** The table as the function left it. */
  rows?: CallRow[];
}

/** What to tell the student about a run. A problem speaks for itself. */
export function findingOf(press: Press, outcome: Outcome): Finding | undefined {
  const { name, rows, argument = 0 } = press;
  const amiss = (message: string): Finding => ({ message, isAmiss: true });
  if (outcome.status === "stopped") return amiss("Stopped. The table is as it was.");
  if (!outcome.call) {
    if (outcome.problems.length > 0) return undefined;
    const cause = outcome.exited ? "calls `exit`" : "waits for input";
    return amiss(`Your program ${cause} before \`${name}\` has finished.`);
  }
  const before = recordOf(rows);
  if (name === "printArray") {
    const isSilent = outcome.output.length === outcome.outputBefore;
    if (isSilent) return amiss("Your `printArray` printed nothing.");
    const note = press.language === "cpp" && withNumbers(press.source, rows).note;
    return note ? { message: note } : undefined;
  }
  if (name === "countCalls") {
    const { returned } = outcome.call;
    const total = sum(before.map((counts) => counts[argument]));
    const said = `Your \`countCalls\` returned \`${show(returned)}\``;
    return returned === total
      ? { message: `${said}, which is the table’s total for ${DAYS[argument]}.` }
      : amiss(`${said}, but the table’s total for ${DAYS[argument]} is ${total}.`);
  }
  const unfit = whyUnfit(outcome.call.args[0], rows.length);
  if (unfit) return amiss(`The table is as it was, because ${unfit}.`);
  const after = outcome.call.args[0] as number[][];
  const [from, to] = [sum(before.flat()), sum(after.flat())];
  const isAmiss = to - from !== argument;
  const said = `Your \`randomizeList\` took the total from ${from} to ${to}`;
  const message = isAmiss ? `${said}. It should have reached ${from + argument}.` : `${said}.`;
  return { message, isAmiss, rows: withCounts(rows, after) };
}
