import type { Problem } from "../../../trace/outcome.ts";
import { isAnswerFile } from "./exercise.ts";
import type { Failure } from "./failure.ts";

const NAMED_IMPORT = /^\s*import\s*\{([^}]*)\}\s*from\s*(["'][^"']+["']);?[ \t]*$/gm;

export interface Driven {
  source: string;
  /** The function that holds the driver. */
  name: string;
  /** The driver as the student is shown it. */
  shown: string;
}

function unusedName(stem: string, text: string): string {
  let name = stem;
  for (let n = 2; text.includes(name); n++) name = `${stem}${n}`;
  return name;
}

function dedent(code: string): string {
  const lines = code
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  return lines.map((line) => line.slice(indent)).join("\n");
}

/**
 * Puts a check's own lines after an answer. They go in a function, so that their names cannot clash
 * with the student's, and in a constant, so that the answer cannot replace it.
 */
export function withDriver(answer: string, code: string, parameters: string[]): Driven {
  const name = unusedName("testCase", answer + code);
  const imports: string[] = [];
  const bindings: string[] = [];
  const shown = dedent(
    code.replace(NAMED_IMPORT, (_line, names: string, from: string) => {
      const module = unusedName("imported", answer + code + imports.join());
      imports.push(`import * as ${module} from ${from};`);
      bindings.push(`const {${names.replaceAll(" as ", ": ")}} = ${module};`);
      return "";
    }),
  );
  const body = [...bindings, shown].join("\n").replace(/^(?=.)/gm, "  ");
  const lines = [
    answer.trimEnd(),
    "",
    "// Added by the check:",
    ...imports,
    `const ${name} = (${parameters.join(", ")}) => {`,
    body,
    "};",
  ];
  return { source: lines.join("\n"), name, shown };
}

/** In C++ a driver is a whole function named `drive`, since its parameters need their types. */
export function withCppDriver(answer: string, code: string): Driven {
  const shown = dedent(code);
  const source = [answer.trimEnd(), "", "// Added by the check:", shown].join("\n");
  return { source, name: "drive", shown: shown.replace(/^(#include .*|using .*)\n+/gm, "") };
}

/** A driver's lines follow the answer's, so their numbers would mean nothing to a student. */
export function withoutDriverLines(
  problem: Problem,
  answer: string,
): Pick<Failure, "message" | "place"> {
  const last = answer.trimEnd().split("\n").length;
  const message = problem.message.replace(
    /\b(on|from) line (\d+)(?: of ([\w./-]+\.\w+))?/g,
    (text, word: string, line: string, file: string = problem.file) =>
      isAnswerFile(file) && Number(line) > last
        ? `${word === "on" ? "in" : word} the check's own code`
        : text,
  );
  const isInDriver = isAnswerFile(problem.file) && problem.line > last;
  return isInDriver ? { message, place: "In the check's own code" } : { message };
}
