import type { Lesson } from "../../course/lesson.ts";
import type { ViewOptions } from "../../islands/views/view.ts";
import type { PictureOptions } from "../../trace/insight/options.ts";
import type { Trace } from "../../trace/trace.ts";
import { cellError } from "./cell-run.ts";

const isName = (value: unknown): boolean => typeof value === "string";
const isFlag = (value: unknown): boolean => typeof value === "boolean";
const isList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isName);
const isPair = (value: unknown): boolean => isList(value) && value.length === 2;

type Option = keyof PictureOptions | "columns";

const FORMS: Record<Option, [accepts: (value: unknown) => boolean, example: string]> = {
  range: [(value) => value === false || isPair(value), '["lo", "hi"]'],
  halfOpen: [isFlag, "true"],
  pivot: [(value) => value === false || isName(value), '"p"'],
  settled: [isFlag, "false"],
  prefix: [isName, '"i"'],
  gap: [isName, '"gap"'],
  heapSize: [isName, '"size"'],
  place: [isName, '"place"'],
  columns: [isList, '["Mon", "Tue"]'],
};

/** A misspelt option or variable would otherwise just leave something out of the picture. */
export function checkPictureOptions(
  lesson: Lesson,
  { id, options = {} }: { id: string; options?: ViewOptions },
  trace: Trace,
): void {
  const variables = new Set(trace.store.program.variables.map(({ name }) => name));
  for (const [option, value] of Object.entries(options)) {
    if (!Object.hasOwn(FORMS, option)) {
      const fix = `Use one of: ${Object.keys(FORMS).join(", ")}.`;
      throw cellError(lesson, id, `its picture has no option "${option}".`, fix);
    }
    const [accepts, example] = FORMS[option as Option];
    if (!accepts(value)) {
      const problem = `the option "${option}" cannot be ${JSON.stringify(value)}.`;
      throw cellError(lesson, id, problem, `Write it like this: ${option}: ${example}.`);
    }
    // Headings are plain words. Any other text names a variable.
    if (option === "columns") continue;
    const stray = [value].flat().find((name) => typeof name === "string" && !variables.has(name));
    if (stray !== undefined) {
      const problem = `the option "${option}" names "${String(stray)}", but the program has no such variable.`;
      throw cellError(lesson, id, problem, "Correct the name, or leave the option out.");
    }
  }
}
