// How the cost of a recording grows with its length.
import { setTimeout } from "node:timers/promises";
import { hold, median, report, timed } from "./figures.ts";
import { record, sortReversed } from "./reference.ts";

/** These take 95,000 and 950,000 steps, both under the limit. */
const [SHORT, LONG] = [250, 794].map(sortReversed);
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

async function memoryOf(source: string) {
  // Until another run, something may still hold the last trace.
  await record("");
  const before = await heldBytes();
  const trace = await record(source);
  const bytes = (await heldBytes()) - before;
  if (bytes < 0.9 * trace.byteLength) throw new Error("Memory was mismeasured.");
  return { bytes, steps: trace.steps };
}

// A cold sandbox would slow the short run most, and so hide the growth.
await record(LONG);

// Apart from memory, as a forced collection slows the run after it.
const times = [];
for (let round = 0; round < ROUNDS; round++) {
  const short = [];
  for (let run = 0; run < 3; run++) short.push(await timed(() => record(SHORT)));
  const long = await timed(() => record(LONG));
  times.push({ long, growth: long / median(short) });
}
const [short, long] = [await memoryOf(SHORT), await memoryOf(LONG)];

hold("Time at ten times the steps", median(times.map(({ growth }) => growth)), 12);
hold("Memory at ten times the steps", long.bytes / short.bytes, 12);
report(
  `Recording ${long.steps.toLocaleString("en")} steps`,
  median(times.map(({ long }) => long)),
  " ms",
);
report("Memory held", long.bytes / long.steps, " bytes a step");
