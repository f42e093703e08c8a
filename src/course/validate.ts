import type { z } from "astro/zod";
import { parse } from "yaml";
import { AuthoringError } from "./authoring-error.ts";

/** Reads YAML that must fit `schema`. `where` names it in errors, and `fix` ends them. */
export function parseYaml<T>(text: string, schema: z.ZodType<T>, where: string, fix: string): T {
  let data: unknown;
  try {
    data = parse(text);
  } catch (error) {
    throw new AuthoringError(
      where,
      `This is not valid YAML. ${error instanceof Error ? error.message.trim() : ""}`,
      "Check the indentation, and put quotes round any text that holds a colon.",
    );
  }
  const result = schema.safeParse(data ?? {});
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new AuthoringError(where, problems.join("\n"), fix);
}
