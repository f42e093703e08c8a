import type { Lesson } from "../lesson.ts";
import type { ViewOptions } from "../../player/views/view.ts";
import { adviseOnUnknown } from "../../library/nearest.ts";
import type { PictureOptions } from "../../trace/insight/options.ts";
import type { Trace } from "../../trace/trace.ts";
import { cellError } from "./cell-run.ts";

const isName = (value: unknown): boolean => typeof value === "string";
const isFlag = (value: unknown): boolean => typeof value === "boolean";
const isList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isName);
const isPair = (value: unknown): boolean => isList(value) && value.length === 2;

type Option = keyof PictureOptions | "columns";

type Form = [accepts: (value: unknown) => boolean, example: string];

const MEMORY_FORMS: Record<string, Form> = {
  addresses: [isFlag, "true"],
  unfold: [isFlag, "true"],
};

const FORMS: Record<Option, Form> = {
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

/**
 * A misspelt option or variable would otherwise just leave something out of the picture. A cell that
 * is not recorded at build time has no `trace`, and may have no `view` yet.
 */
export function checkPictureOptions(
  lesson: Lesson,
  { id, view, options = {} }: { id: string; view?: string; options?: ViewOptions },
  trace?: Trace,
): void {
  const forms: Record<string, Form> =
    view === "memory" ? MEMORY_FORMS : { ...FORMS, ...(view ? {} : MEMORY_FORMS) };
  const variables = new Set(trace?.store.program.variables.map(({ name }) => name));
  for (const [option, value] of Object.entries(options)) {
    if (!Object.hasOwn(forms, option)) {
      const fix = adviseOnUnknown(option, Object.keys(forms));
      throw cellError(lesson, id, `its picture has no option "${option}".`, fix);
    }
    const [accepts, example] = forms[option];
    if (!accepts(value)) {
      const problem = `the option "${option}" cannot be ${JSON.stringify(value)}.`;
      throw cellError(lesson, id, problem, `Write it like this: ${option}: ${example}.`);
    }
    // Headings are plain words. Any other text names a variable.
    if (option === "columns" || !trace) continue;
    const stray = [value].flat().find((name) => typeof name === "string" && !variables.has(name));
    if (stray !== undefined) {
      const problem = `the option "${option}" names "${String(stray)}", but the program has no such variable.`;
      throw cellError(lesson, id, problem, "Correct the name, or leave the option out.");
    }
  }
}
