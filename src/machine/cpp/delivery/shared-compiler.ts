/**
 * One compiler, in a worker of its own, for all the workers that run C++. So a program can be ended
 * without ending the compiler, and only one thread pays for Clang's memory.
 */
import type { CompilerStatus } from "../../compiler-status.ts";
import { isOutOfMemory } from "../../out-of-memory.ts";
import type { Answer } from "../../pool.ts";
import { messageOf, type Remote } from "../../remote.ts";
import type { Compilation, SourceFiles } from "../compiler/compiler.ts";

const COMPILE_MILLISECONDS = 30_000;
/** A compile that nobody waits for may finish if it is quick, which spares loading Clang again. */
const GRACE_MILLISECONDS = 3000;

const NO_MEMORY =
  "This device does not have enough memory free for the C++ compiler. Your code is kept. Close other tabs and try again, or use another device.";

export type CompileApi = { compile(files: SourceFiles): Promise<Compilation> };

export interface CompilerHost {
  worker: Pick<Remote<CompileApi>, "call" | "end">;
  /** Readies the worker. Called again if that has been ended. */
  load(signal: AbortSignal): Promise<unknown>;
  /** Undefined when the compiler is at rest. */
  onStatus?(status: CompilerStatus | undefined): void;
}

function tooSlow(milliseconds: number): Answer<never> {
  const message = `Compiling took more than ${milliseconds / 1000} seconds, so it was stopped. Look for a template or a macro that keeps expanding, or a huge array with a list of values. If this device was busy, just try again.`;
  return { limit: { kind: "time", message } };
}

export function sharedCompiler(
  { worker, load, onStatus }: CompilerHost,
  milliseconds = COMPILE_MILLISECONDS,
): (files: SourceFiles, signal: AbortSignal) => Promise<Answer<Compilation>> {
  /** For the worker that replaces one which was stopped. The compiler keeps older ones itself. */
  let latest: { key: string; reply: Compilation } | undefined;
  let isLoaded = false;
  let queue: Promise<unknown> = Promise.resolve();

  function end(): void {
    isLoaded = false;
    worker.end();
  }

  /** Undefined if time ran out. */
  async function compileInTime(files: SourceFiles, signal: AbortSignal) {
    const timers: ReturnType<typeof setTimeout>[] = [];
    const endIn = (delay: number): void => void timers.push(setTimeout(end, delay));
    const abandon = (): void => endIn(GRACE_MILLISECONDS);
    endIn(milliseconds);
    signal.addEventListener("abort", abandon);
    try {
      return await worker.call("compile", files);
    } catch (error) {
      if (isLoaded) throw error;
      return undefined;
    } finally {
      timers.forEach(clearTimeout);
      signal.removeEventListener("abort", abandon);
    }
  }

  async function compile(files: SourceFiles, signal: AbortSignal) {
    try {
      if (!isLoaded) await load(signal);
      isLoaded = true;
      if (signal.aborted) return undefined;
      onStatus?.({ phase: "compiling" });
      return await compileInTime(files, signal);
    } catch (cause) {
      end();
      throw new Error(isOutOfMemory(cause) ? NO_MEMORY : messageOf(cause), { cause });
    } finally {
      onStatus?.(undefined);
    }
  }

  return (files, signal) => {
    const key = JSON.stringify(files);
    const turn = queue.then(async () => {
      signal.throwIfAborted();
      const reply = latest?.key === key ? latest.reply : await compile(files, signal);
      if (!reply) return tooSlow(milliseconds);
      return (latest = { key, reply });
    });
    queue = turn.catch(() => undefined);
    return turn;
  };
}
