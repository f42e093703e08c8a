import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { enginesFrom } from "./engine.ts";

const FILES = {
  quick: "@jitl/quickjs-wasmfile-release-sync/wasm",
  deep: "@jitl/quickjs-wasmfile-release-asyncify/wasm",
};

export const engines = enginesFrom((build) =>
  readFile(createRequire(import.meta.url).resolve(FILES[build])),
);
