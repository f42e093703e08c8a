import { createCppPool } from "./cpp/browser.ts";
import { createPool, type Pool } from "./pool.ts";
import { languageOf, type LanguageName } from "./request.ts";
import { announceLoadFailure, webWorker } from "./web-worker.ts";

export type { Run } from "./pool.ts";

const spawn = webWorker(
  () => new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" }),
  "The sandbox could not be loaded. Check the connection, and try again.",
);

const createPools = (): Record<LanguageName, Pool | undefined> => ({
  typescript: createPool((onReply, onFailure) =>
    spawn((reply) => {
      // The worker fetches its engine, and that can be missing too.
      if ("error" in reply) announceLoadFailure();
      onReply(reply);
    }, onFailure),
  ),
  cpp: createCppPool?.(),
});

const starterOf =
  (pools: ReturnType<typeof createPools>): Pool["startRun"] =>
  (request, onProgress) => {
    const pool = pools[languageOf(request)];
    if (!pool) throw new Error("This edition of the book does not run C++.");
    return pool.startRun(request, onProgress);
  };

const pools = createPools();

/** Starts what runs a language. For C++ that is not the compiler. */
export const warmUp = (language: LanguageName = "typescript") => pools[language]?.warmUp();

export const startRun = starterOf(pools);

/** With workers of its own, in which its programs stay ready. The compiler is still the page's. */
export const separateStarter = (): Pool["startRun"] => starterOf(createPools());
