/** Shares a class's work among runners, each of which is given one job at a time. */
import { languageOf, type LanguageName } from "../../../machine/request.ts";
import type { Runner } from "../../../machine/runner.ts";

export interface MarkOptions {
  /** One for each job that is done at once. */
  runners: Runner[];
  onProgress?: (done: number, total: number) => void;
  /** Ends the marking, which then rejects. */
  signal?: AbortSignal;
}

/** Each sandbox may grow to 256 MB. */
export function lanesFor(cores: number): number {
  return Math.max(1, Math.min(cores, 6));
}

/** Gives the results in the order of `jobs`. */
export async function inLanes<Job, Result>(
  jobs: Job[],
  { runners, onProgress, signal }: MarkOptions,
  work: (job: Job, runner: Runner) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = jobs.entries();
  let done = 0;
  async function lane(runner: Runner): Promise<void> {
    for (const [at, job] of queue) {
      results[at] = await work(job, runner);
      signal?.throwIfAborted();
      onProgress?.(++done, jobs.length);
    }
  }
  onProgress?.(0, jobs.length);
  await Promise.all(runners.map(lane));
  return results;
}

/**
 * A sandbox or a compiler that cannot load is no student's fault. So each language first runs an
 * empty program, when it is first needed, and if that fails the signal ends the whole marking.
 */
export function endingIfUnloaded(options: MarkOptions): MarkOptions {
  const failure = new AbortController();
  const loaded = new Map<LanguageName, Promise<unknown>>();
  const runners = options.runners.map((runner): Runner => async (request) => {
    const language = languageOf(request);
    const empty = { source: "", file: request.file, trace: false };
    if (!loaded.has(language))
      loaded.set(
        language,
        runner(empty).catch((e) => failure.abort(e)),
      );
    await loaded.get(language);
    failure.signal.throwIfAborted();
    return runner(request);
  });
  const signal = AbortSignal.any([failure.signal, options.signal ?? []].flat());
  return { ...options, runners, signal };
}
