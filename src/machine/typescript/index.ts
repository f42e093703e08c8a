import { withAlgorithms, type Modules } from "../algorithm-modules.ts";
import type { Language, ReadPackageFile } from "../language.ts";
import { enginesFrom } from "./engine/engine.ts";
import { execute } from "./execute.ts";

const ENGINE_FILES = {
  quick: "@jitl/quickjs-wasmfile-release-sync/wasm",
  deep: "@jitl/quickjs-wasmfile-release-asyncify/wasm",
};

/** TypeScript, instrumented and run in QuickJS. Any program may import the `algorithms`. */
export function typescript(read: ReadPackageFile, algorithms: Modules): Language {
  const engines = enginesFrom((build) => read(ENGINE_FILES[build]));
  return {
    load: () => engines("quick"),
    execute: (request, listener) => execute(withAlgorithms(request, algorithms), engines, listener),
  };
}
