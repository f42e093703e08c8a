import type { Lesson } from "../../../course/lesson.ts";
import { languageOf, type RunRequest } from "../../../machine/request.ts";
import { whyUnfit } from "../ui/input-limits.ts";
import type { InputRules } from "../ui/input.ts";
import type { InputValue } from "../../../trace/input-values.ts";
import { isAscending } from "../rules/parse-input.ts";
import { cellError, type RunProps } from "../../../course/cells/cell-run.ts";

/** What an author writes on a stepper to say which input its code can take. */
export interface InputProps extends Pick<InputRules, "range" | "minSize"> {
  /** Whether the input has to be in order. Default: true for a search whose input is. */
  sorted?: boolean | "halves" | "heap";
}

export const INPUT_PROPS = "sorted range minSize";

/** Whether a C++ function's first parameter is an array or a vector of `int`. */
function takesInts({ file, source, call }: RunRequest): boolean {
  const first = new RegExp(`\\b${call?.name}\\s*\\(\\s*(const\\s+)?((std::)?vector<\\s*)?int\\b`);
  return languageOf({ file }) === "cpp" && first.test(source);
}

/** How a reader may change a cell's input. Only numbers, or words, can be typed. */
export function inputRules(
  lesson: Lesson,
  props: RunProps & InputProps,
  request?: RunRequest,
): InputRules | undefined {
  const { input, target, range, minSize } = props;
  const fail = (problem: string, fix: string): Error => cellError(lesson, props.id, problem, fix);
  const all = input && (target === undefined ? input : [...input, target]);
  const type = ["number", "string"].find((name) => all?.every((value) => typeof value === name));
  if (!type) {
    if (range === undefined && minSize === undefined) return undefined;
    throw fail("it has no input that a reader can type.", "Remove `range` and `minSize`.");
  }
  const values = input as InputValue[];
  const { sorted = target !== undefined && isAscending(values) } = props;
  const isPair = Array.isArray(range) && range.length === 2;
  if (range !== undefined && !(isPair && range.every((end) => typeof end === type))) {
    throw fail("its range is not two values like its input.", "Write it as range={[0, 5]}.");
  }
  if (minSize !== undefined && !Number.isInteger(minSize)) {
    throw fail("its minSize is not a whole number.", "Write it in braces: minSize={1}.");
  }
  const rules: InputRules = {
    kind: type === "number" ? "numbers" : "words",
    order: sorted === "halves" || sorted === "heap" ? sorted : sorted ? "all" : undefined,
    range,
    minSize,
    takesInts: (request && takesInts(request)) || undefined,
  };
  const unfit = whyUnfit(values, rules);
  if (unfit) throw fail(`it ${unfit}.`, "Change its input, or its `range` or `minSize`.");
  return rules;
}
