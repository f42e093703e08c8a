// How the cost of a recording grows with its length.
import { setTimeout } from "node:timers/promises";
import type { Trace } from "../../src/trace/trace.ts";
import { hold, median, report, timed } from "./figures.ts";
import { record, sortReversed } from "./reference.ts";

/** These lengths take 95,000 and 950,000 steps, both under the limit. */
const [SHORT, LONG] = [250, 794];
const ROUNDS = 5;

/** Buffers are freed a little after the collection that finds them unused. */
async function heldBytes(): Promise<number> {
  for (let pass = 0; pass < 3; pass++) {
    await setTimeout(20);
    globalThis.gc();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function measure(length: number) {
  // Until another run, something may still hold the last trace.
  await record("");
  const before = await heldBytes();
  let trace: Trace;
  const time = await timed(async () => (trace = await record(sortReversed(length))));
  const memory = (await heldBytes()) - before;
  return { time, memory, steps: trace.steps, size: trace.byteLength };
}

// A cold sandbox would slow the short run most, and so hide the growth.
for (let run = 0; run < 3; run++) await record(sortReversed(SHORT));

const rounds = [];
for (let round = 0; round < ROUNDS; round++)
  rounds.push([await measure(SHORT), await measure(LONG)]);
if (median(rounds.flat().map(({ memory, size }) => memory / size)) < 1)
  throw new Error("Memory was mismeasured.");

const growth = (key: string) => median(rounds.map(([short, long]) => long[key] / short[key]));
const ofLong = (key: string) => median(rounds.map(([, long]) => long[key]));
hold("Time at ten times the steps", growth("time"), 12);
hold("Memory at ten times the steps", growth("memory"), 12);
report(`Recording ${ofLong("steps").toLocaleString("en")} steps`, ofLong("time"), " ms");
report("Memory held", ofLong("memory") / ofLong("steps"), " bytes a step");
