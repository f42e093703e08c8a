import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** This folder. A build moves the code into a bundle, so it is found from the package. */
export const COMPILER_FOLDER = join(
  dirname(createRequire(import.meta.url).resolve("stepbook/package.json")),
  "src/machine/cpp/compiler",
);
