import { availableParallelism } from "node:os";
import { endingIfUnloaded, lanesFor, type MarkOptions } from "../features/marking/rules/lanes.ts";
import { separateRunner } from "../machine/node.ts";

/** One line that is rewritten in a terminal. A log gets a line at most every five seconds. */
function progressPrinter(jobs: string): (done: number, total: number) => void {
  const { stderr } = process;
  let printedAt = Date.now();
  return (done, total) => {
    const line = `Checked ${done} of ${total} ${jobs}`;
    if (stderr.isTTY) stderr.write(`\r\x1b[K${done < total ? line : ""}`);
    else if (Date.now() - printedAt >= 5000 || (done === total && total > 0)) {
      printedAt = Date.now();
      stderr.write(`${line}\n`);
    }
  };
}

/** A runner for each core. `jobs` says what the progress counts. */
export const markOptions = (jobs: string): MarkOptions =>
  endingIfUnloaded({
    runners: Array.from({ length: lanesFor(availableParallelism()) }, separateRunner),
    onProgress: progressPrinter(jobs),
  });
