import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { exerciseOf, type Assignment } from "../../assignment/index.ts";
import { loadExercises } from "../../exercise/build/index.ts";

/** `ID.js` for each part, and whatever files they share. So no lesson or solution need go too. */
export async function bundleChecks({ parts }: Assignment): Promise<Map<string, string>> {
  const exercises = loadExercises().filter(({ id }) =>
    parts.some((part) => exerciseOf(part) === id),
  );
  if (exercises.length === 0) return new Map();
  const { output } = (await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "error",
    ssr: { noExternal: true },
    build: {
      ssr: true,
      write: false,
      rolldownOptions: {
        input: Object.fromEntries(
          exercises.map(({ id, folder }) => [id, join(folder, "checks.ts")]),
        ),
        external: /^stepbook(\/|$)/,
        output: { entryFileNames: "[name].js", chunkFileNames: "shared/[hash].js" },
      },
    },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === "chunk");
  return new Map(chunks.map(({ fileName, code }) => [fileName, code]));
}
