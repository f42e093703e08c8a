import type { RunRequest } from "../../../machine/request.ts";

/**
 * Which of these files a C++ program may be about to open: those that its strings or its input
 * name. The extension may be missing, as a program can add that.
 */
export function namedBy(
  { source, modules = {}, input = [] }: RunRequest,
  names: string[],
): string[] {
  const code = [source, ...Object.values(modules)].join("\n");
  if (!/fstream|fopen|freopen/.test(code)) return [];
  const said = [...(code.match(/"(?:\\.|[^"\\\n])*"/g) ?? []), ...input].join("\n");
  return names.filter((name) => said.includes(name.replace(/\.\w+$/, "")));
}
