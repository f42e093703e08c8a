import { readWords, type WordFile } from "../features/games/rules/words/read-words.ts";
import { describeWords } from "../features/games/rules/words/summary.ts";
import { decodeText } from "../library/decode-text.ts";
import { readBytes, UsageError, type Command } from "./command.ts";

function read(path: string): WordFile | Error {
  try {
    return readWords(decodeText(readBytes(path)));
  } catch (error) {
    if (error instanceof UsageError) return error;
    return new Error(`Cannot use ${path}: ${(error as Error).message}.`);
  }
}

export default {
  usage: "FILE... [--json]",
  summary: "Read word files as the games do, and report the words and what was skipped.",
  details: "  --json  Print one line of JSON for each file",
  options: { json: { type: "boolean" } },
  async run(paths, options) {
    if (paths.length === 0) throw new UsageError("Name at least one word file.");
    const errors: Error[] = [];
    for (const file of paths) {
      const result = read(file);
      if (result instanceof Error) {
        errors.push(result);
        if (options.json) console.log(JSON.stringify({ file, error: result.message }));
        else if (!(result instanceof UsageError)) console.error(result.message);
      } else if (options.json) {
        console.log(JSON.stringify({ file, ...result }));
      } else {
        console.log(result.words.join("\n"));
        console.error(`${file}: ${describeWords(result)}`);
      }
    }
    // A path that leads nowhere is a wrong call, but it does not hold up the other files.
    const wrong = errors.filter((error) => error instanceof UsageError);
    if (wrong.length > 0) throw new UsageError(wrong.map((error) => error.message).join("\n"));
    return errors.length > 0 ? 1 : 0;
  },
} satisfies Command;
