import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { ReadPackageFile } from "./language.ts";

export const readPackageFile: ReadPackageFile = (specifier) =>
  readFile(createRequire(import.meta.url).resolve(specifier));
