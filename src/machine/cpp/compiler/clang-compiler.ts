import { isCppSource } from "../../request.ts";
import { HEADERS } from "../library/headers.ts";
import { type Compilation, type Compiler, PROGRAM_FOLDER, type SourceFiles } from "./compiler.ts";
import { LANGUAGE_FLAGS } from "./flags.ts";
import { type Disk, runClang } from "./run-clang.ts";

export interface Toolchain {
  module: WebAssembly.Module;
  /** The precompiled header. */
  header: Uint8Array;
}

async function compile({ module, header }: Toolchain, files: SourceFiles): Promise<Compilation> {
  const disk: Disk = [
    ["/library.pch", header],
    ...HEADERS.map((name): [string, string] => [`/headers/${name}`, ""]),
    ...Object.entries(files).map(([name, text]): [string, string] => [PROGRAM_FOLDER + name, text]),
  ];
  const flags = "-include-pch /library.pch -fno-validate-pch -isystem /headers -emit-llvm -x c++";
  const modules: string[] = [];
  for (const file of Object.keys(files).filter(isCppSource)) {
    const run = await runClang(
      module,
      [...LANGUAGE_FLAGS, ...flags.split(" "), PROGRAM_FOLDER + file],
      disk,
    );
    if (!run.succeeded) {
      const line = Number(/:(\d+):\d+: (?:fatal )?error/.exec(run.messages)?.[1] ?? 1);
      const problems = [{ kind: "syntax" as const, file, line, message: run.messages }];
      return { modules: [], problems, warnings: [] };
    }
    modules.push(await run.output.text());
  }
  return { modules, problems: [], warnings: [] };
}

/** `fetchToolchain` is called when it is first needed, and again only if it failed. */
export function clangCompiler(fetchToolchain: () => Promise<Toolchain>): Compiler {
  let toolchain: Promise<Toolchain> | undefined;
  const load = () =>
    (toolchain ??= fetchToolchain().catch((error: unknown) => {
      toolchain = undefined;
      throw error;
    }));
  return { load, compile: async (files) => compile(await load(), files) };
}
