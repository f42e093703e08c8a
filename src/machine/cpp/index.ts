import type { Language } from "../language.ts";
import type { Compiler } from "./compiler/compiler.ts";
import { executablesFrom } from "./executable.ts";
import { execute } from "./execute.ts";

/** C++, compiled to LLVM's IR by Clang, and interpreted with checks. */
export function cpp(compiler: Compiler): Language {
  const executableOf = executablesFrom(compiler);
  return {
    load: () => compiler.load(),
    async execute(request, listener) {
      const executable = await executableOf(request);
      listener.onStart?.();
      return execute(executable, request, listener);
    },
  };
}
