import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  sharedCompiler,
  type CompileApi,
} from "../../../src/machine/cpp/delivery/shared-compiler.ts";
import { emptyOutcome } from "../../../src/machine/outcomes.ts";
import { createPool } from "../../../src/machine/pool.ts";
import { Remote, type Spawn } from "../../../src/machine/remote.ts";
import type { RunRequest } from "../../../src/machine/request.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const after = (seconds: number) => new Promise((resume) => setTimeout(resume, seconds * 1000));

/** A source here is the seconds that it takes to compile and to run, such as "1 2". */
function setUp(load: () => Promise<unknown> = () => after(100)) {
  const counts = { loads: 0, compiles: 0 };
  const compilerThread: Spawn = (onReply) => ({
    post({ args: [files] }) {
      counts.compiles++;
      const [source] = Object.values(files as object);
      void after(parseFloat(source)).then(() => onReply({ result: { modules: [source] } }));
    },
    end() {},
  });
  const runThread: Spawn = (onReply) => ({
    post({ name, args: [first] }) {
      if (name === "run") {
        onReply({ report: { loaded: true } });
        const question = { "a.cpp": (first as RunRequest).source };
        return queueMicrotask(() => onReply({ report: { question } }));
      }
      const [, seconds] = (first as { modules: string[] }).modules[0].split(" ");
      void after(Number(seconds)).then(() => onReply({ result: emptyOutcome("finished", []) }));
    },
    end() {},
  });
  const worker = new Remote<CompileApi>(compilerThread);
  const pool = createPool(
    runThread,
    sharedCompiler({ worker, load: () => (counts.loads++, load()) }),
  );
  const start = (source: string) => pool.startRun({ source, file: "a.cpp" });
  async function ending(...sources: string[]) {
    const all = Promise.allSettled(sources.map((source) => start(source).done));
    await vi.runAllTimersAsync();
    return (await all).map((one) =>
      one.status === "rejected" ? one.reason.message : (one.value.problems[0]?.message ?? "fine"),
    );
  }
  return { counts, start, ending };
}

test("a program's clock counts neither loading nor compiling, and runs share one compile", async () => {
  const { counts, ending } = setUp();
  expect(await ending("20 9", "20 9")).toEqual(["fine", "fine"]);
  expect(await ending("20 9")).toEqual(["fine"]);
  expect(counts).toEqual({ loads: 1, compiles: 1 });
});

test("an endless program, or Stop, leaves the compiler loaded", async () => {
  const { counts, start, ending } = setUp();
  expect(await ending("1 999")).toEqual([expect.stringContaining("still running after 10")]);
  const stopped = start("2 1");
  await vi.advanceTimersByTimeAsync(1000);
  stopped.stop();
  expect(await ending("2 1")).toEqual(["fine"]);
  expect(counts).toEqual({ loads: 1, compiles: 2 });
});

test("a compile that runs away has its own message, and the next is served", async () => {
  const { counts, ending } = setUp();
  expect(await ending("999 1", "1 1")).toEqual([
    expect.stringContaining("Compiling took more than 30 seconds"),
    "fine",
  ]);
  expect(counts.loads).toBe(2);
});

test.each([
  "WebAssembly.instantiate(): Out of memory: Cannot allocate Wasm memory for new instance",
  "Array buffer allocation failed",
  "out of memory",
])("%j is told as a lack of memory", async (message) => {
  const { ending } = setUp(() => Promise.reject(new RangeError(message)));
  expect(await ending("1 1")).toEqual([expect.stringMatching(/enough memory.*code is kept/)]);
});
