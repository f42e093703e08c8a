import { cppPool } from "./cpp/browser.ts";
import { createPool, type Pool } from "./pool.ts";
import { languageOf, type LanguageName } from "./request.ts";
import { announceLoadFailure, webWorker } from "./web-worker.ts";

export type { Run } from "./pool.ts";

const spawn = webWorker(
  () => new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" }),
  "The sandbox could not be loaded. Check the connection, and try again.",
);

const typescriptPool = createPool((onReply, onFailure) =>
  spawn((reply) => {
    // The worker fetches its engine, and that can be missing too.
    if ("error" in reply) announceLoadFailure();
    onReply(reply);
  }, onFailure),
);

/** Starts what runs a language. For C++ that is not the compiler. */
export const warmUp = (language: LanguageName = "typescript") =>
  (language === "cpp" ? cppPool : typescriptPool)?.warmUp();

export const startRun: Pool["startRun"] = (request, onProgress) => {
  const pool = languageOf(request) === "cpp" ? cppPool : typescriptPool;
  if (!pool) throw new Error("This edition of the book does not run C++.");
  return pool.startRun(request, onProgress);
};
