import { parseTarget, parseValues } from "../rules/parse-input.ts";
import { whyNotHeld, whyUnfit } from "./input-limits.ts";
import type { CellInput, InputFault, InputRules, InputTexts } from "./input.ts";

/** The limits are those of the lesson's code, so they do not bind a reader who has edited it. */
export function readInput(
  texts: InputTexts,
  rules: InputRules,
  isEdited: boolean,
): CellInput | InputFault {
  const parsed = parseValues(texts.values, rules.kind);
  if ("error" in parsed) return { field: "values", ...parsed };
  const unfit = !isEdited && whyUnfit(parsed.values, rules);
  if (unfit) return { field: "values", error: `This code ${unfit}.` };
  if (texts.target === undefined) return parsed;
  const target = parseTarget(texts.target, rules.kind);
  if ("error" in target) return { field: "target", ...target };
  const notHeld = !isEdited && whyNotHeld(target.value, rules);
  if (notHeld) return { field: "target", error: `This code ${notHeld}.` };
  return { ...parsed, target: target.value };
}
