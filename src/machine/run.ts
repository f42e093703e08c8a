import { Trace } from "../trace/trace.ts";
import { algorithms } from "./bundled-algorithms.ts";
import { unpack } from "./copies.ts";
import type { Language } from "./language.ts";
import { readPackageFile } from "./package-files.ts";
import { languageOf, type RunRequest } from "./request.ts";
import type { FinishedRun } from "./runner.ts";
import { typescript } from "./typescript/index.ts";

const inTypeScript = typescript(readPackageFile, algorithms);
let inCpp: Promise<Language> | undefined;

function languageFor(request: RunRequest): Language | Promise<Language> {
  if (languageOf(request) === "typescript") return inTypeScript;
  return (inCpp ??= import("./cpp/local.ts").then(({ localCpp }) => localCpp()));
}

/** Runs take turns. Begun together, each would find no spare sandbox, and build its own. */
let latest: Promise<unknown> = Promise.resolve();

/** Runs a program in this thread, for the build and for tests. Nothing can stop it from outside. */
export async function run(request: RunRequest): Promise<FinishedRun> {
  const trace = new Trace();
  const turn = latest.then(async () =>
    (await languageFor(request)).execute(request, { onChunk: (chunk) => trace.append(chunk) }),
  );
  latest = turn.catch(() => undefined);
  trace.outcome = unpack(await turn);
  return { trace, outcome: trace.outcome };
}
