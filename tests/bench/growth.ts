// How the cost of a recording grows with its length.
import { setTimeout } from "node:timers/promises";
import { hold, median, report, timed } from "./figures.ts";
import { record } from "./reference.ts";

/** These take 95,000 and 950,000 steps, both under the limit. */
const LENGTHS = [250, 794];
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

async function memoryOf(source: string, file?: string) {
  // Until another run, something may still hold the last trace.
  await record(file ? "int main() {}" : "", file);
  const before = await heldBytes();
  const trace = await record(source, file);
  const bytes = (await heldBytes()) - before;
  if (bytes < 0.9 * trace.byteLength) throw new Error("Memory was mismeasured.");
  return { bytes, steps: trace.steps };
}

export async function holdGrowth(sortOf: (length: number) => string, file?: string): Promise<void> {
  const [shorter, longer] = LENGTHS.map(sortOf);
  // A cold sandbox would slow the short run most, and so hide the growth.
  await record(longer, file);

  // Apart from memory, as a forced collection slows the run after it.
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const short = [];
    for (let run = 0; run < 3; run++) short.push(await timed(() => record(shorter, file)));
    const long = await timed(() => record(longer, file));
    times.push({ long, growth: long / median(short) });
  }
  const [short, long] = [await memoryOf(shorter, file), await memoryOf(longer, file)];

  hold("Time at ten times the steps", median(times.map(({ growth }) => growth)), 12);
  hold("Memory at ten times the steps", long.bytes / short.bytes, 12);
  report(
    `Recording ${long.steps.toLocaleString("en")} steps`,
    median(times.map(({ long }) => long)),
    " ms",
  );
  report("Memory held", long.bytes / long.steps, " bytes a step");
}
