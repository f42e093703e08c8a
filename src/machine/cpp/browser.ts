/** C++ in a page's workers. A book with `cpp: false` is built without this file. */
import { createPool, type Pool } from "../pool.ts";
import { webWorker } from "../web-worker.ts";
import { compile } from "./delivery/browser-compiler.ts";

export const createCppPool: (() => Pool) | undefined = () =>
  createPool(
    webWorker(
      () =>
        new Worker(new URL("./delivery/browser-run-worker.ts", import.meta.url), {
          type: "module",
        }),
      "The part of the book that runs C++ could not be loaded. Check the connection, and try again.",
    ),
    compile,
  );
