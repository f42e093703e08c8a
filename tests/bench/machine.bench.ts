// Recording, from the request to a whole trace on the caller's side of the worker.
import { setTimeout } from "node:timers/promises";
import Interpreter from "js-interpreter";
import { startRun } from "../../src/machine/node.ts";
import { median, report } from "./bench.ts";
import { referenceProgram } from "./reference.ts";

const ROUNDS = 21;

/** Buffers are freed a little after the collection that finds them unused. */
async function heldBytes(): Promise<number> {
  for (let pass = 0; pass < 3; pass++) {
    await setTimeout(20);
    globalThis.gc();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function record(length: number) {
  // Until another run, something may still hold the last trace.
  await startRun({ source: "" }).done;
  const before = await heldBytes();
  const start = performance.now();
  const { trace, done } = startRun({ source: referenceProgram(length) });
  const { status, steps } = await done;
  const milliseconds = performance.now() - start;
  if (status !== "finished") throw new Error(`The reference program ended as "${status}".`);
  return { milliseconds, steps, held: (await heldBytes()) - before, size: trace.byteLength };
}

function interpret(length: number): number {
  const start = performance.now();
  const interpreter = new Interpreter(referenceProgram(length));
  while (interpreter.step());
  return performance.now() - start;
}

// Side by side, so that both meet the same machine. The first rounds warm both up.
const rounds = [];
for (let round = -3; round < ROUNDS; round++) {
  const result = { ...(await record(300)), interpreted: interpret(300) };
  if (round >= 0) rounds.push(result);
}
const [recorded, interpreted] = ["milliseconds", "interpreted"].map((key) =>
  median(rounds.map((round) => round[key])),
);
report(`Recording ${rounds[0].steps} steps`, recorded, " ms");
report("js-interpreter stepping the same program", interpreted, " ms");
const ratio = median(rounds.map((round) => round.milliseconds / round.interpreted));
report("Recording against js-interpreter", ratio, "×", { atMost: 0.7 });
report("Trace size", rounds[0].size / rounds[0].steps, " bytes a step", { atMost: 100 });

// These two lengths take 95,000 and 950,000 steps, both under the limit.
const sizes = [];
for (let round = 0; round < 9; round++) sizes.push([await record(250), await record(794)]);
const growth = (key: string) => median(sizes.map(([small, large]) => large[key] / small[key]));
report("Steps in the longer run", growth("steps"), "×");
report("Time at ten times the steps", growth("milliseconds"), "×", { atMost: 12 });
report("Memory at ten times the steps", growth("held"), "×", { atMost: 12 });
if (median(sizes.flat().map(({ held, size }) => held / size)) < 1)
  throw new Error("Memory was mismeasured.");
