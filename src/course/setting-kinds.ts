/** The kinds of value that settings have, each read as people write it. */
import { z } from "astro/zod";

export const NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export const name = z.string().regex(NAME, {
  error: ({ input }) => `"${String(input)}" must be lower-case letters, digits and hyphens.`,
});

export function rejectRepeats(names: string[], context: z.RefinementCtx): void {
  const repeated = names.find((item, index) => names.indexOf(item) !== index);
  if (repeated) context.addIssue({ code: "custom", message: `"${repeated}" is listed twice.` });
}

/** With all that followed its colon deleted, YAML reads a setting as null. */
export function orEmpty<T extends z.ZodType>(schema: T, empty: z.input<T>) {
  return z.preprocess((value) => (value === null ? empty : value), schema);
}

export const listOf = (item: z.ZodString) => orEmpty(z.array(item).superRefine(rejectRepeats), []);

export const optionalText = orEmpty(z.string(), "").default("");

/** A blank is refused, since a guess could publish the solutions. */
export const onOrOff = z.preprocess((value) => {
  if (typeof value !== "string") return value;
  if (/^(true|yes|on)$/i.test(value)) return true;
  return /^(false|no|off)$/i.test(value) ? false : value;
}, z.boolean());

/** "C++" and "TypeScript" will do. */
export const language = z.preprocess(
  (value) => (typeof value === "string" ? value.toLowerCase().replace("c++", "cpp") : value),
  z.enum(["typescript", "cpp"]),
);
