import { existsSync, globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { z } from "astro/zod";
import { docsPath, shownPath } from "../../../course/paths.ts";
import { readLessonFile } from "../../../course/program.ts";
import { parseYaml } from "../../../course/validate.ts";

const line = z.union([z.string(), z.number()]).transform(String);

/** "2/6" is a draw of 2 from the six numbers 0 to 5. */
const draw = z
  .string()
  .regex(/^\d+\/\d+$/, 'Write a draw as "2/6": the number drawn, then how many there are.')
  .transform((text) => text.split("/").map(Number))
  .refine(([value, range]) => value < range, "A draw counts from 0, so it is less than its range.");

const trial = z.strictObject({
  input: z.array(line).default([]),
  files: z
    .record(z.string(), z.union([z.string(), z.strictObject({ from: z.string() })]))
    .default({}),
  draws: z.array(draw).default([]),
  /** What the C++ prints, where the lesson's point is that the languages differ. */
  cppPrints: z.string().optional(),
  /** What the console must show, typed lines included, where an assignment fixes it. */
  transcript: z.string().optional(),
});

const plan = z.strictObject({
  typescript: z.string().optional(),
  fault: z
    .enum([
      "leak",
      "use-after-free",
      "double-free",
      "out-of-bounds",
      "uninitialized",
      "exception",
      "depth",
    ])
    .optional(),
  runs: z.array(trial).min(1).prefault([{}]),
});

export type Fault = NonNullable<z.infer<typeof plan>["fault"]>;

export interface Trial extends Omit<z.infer<typeof trial>, "files"> {
  files: Record<string, string>;
}

/** A C++ program, and how to hold it against its TypeScript. */
export interface Twin {
  path: string;
  place: { id: string; folder: string };
  typescript: string;
  fault?: Fault;
  runs: Trial[];
}

/** Reads NAME.cpp's plan from NAME.twin.yaml. With none, it is run once against NAME.ts. */
export function readTwinPlan(path: string): Twin {
  const place = { id: shownPath(path), folder: dirname(path) };
  const planPath = path.replace(/\.cpp$/, ".twin.yaml");
  const text = existsSync(planPath) ? readFileSync(planPath, "utf8") : "";
  const fix = `Correct it as ${docsPath("cpp-twins.md")} describes.`;
  const { typescript, fault, runs } = parseYaml(text, plan, shownPath(planPath), fix);
  const contents = (file: string | { from: string }) =>
    typeof file === "string" ? file : readLessonFile(place, file.from);
  return {
    path,
    place,
    typescript: typescript ?? basename(path).replace(/\.cpp$/, ".ts"),
    fault,
    runs: runs.map((run) => ({
      ...run,
      files: Object.fromEntries(
        Object.entries(run.files).map(([name, file]) => [name, contents(file)]),
      ),
    })),
  };
}

/** The playground's examples are programs in their own right, and no twins. */
export function findFiles(folder: string, pattern: string): string[] {
  return globSync(`**/${pattern}`, { cwd: folder, exclude: ["playground/**"] })
    .sort()
    .map((file) => join(folder, file));
}
