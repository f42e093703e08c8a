import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Tally } from "../../../trace/tally.ts";
import { count, grouped } from "../../../trace/narration-words.ts";

interface LedgerStripProps {
  live: Tally;
  /** Known once the run has ended. */
  leaked?: Tally;
  step: number;
  lastStep: number;
}

const WIDTH = 120;
const HEIGHT = 24;
const NONE = new Tally();

/** The most in each column of pixels, so that a brief peak shows however long the run is. */
function peaks(tally: Tally, lastStep: number): number[] {
  const scale = WIDTH / (lastStep + 1);
  const endOf = (x: number): number => (x === WIDTH - 1 ? lastStep : Math.floor(x / scale));
  return Array.from({ length: WIDTH }, (_, x) =>
    tally.mostSlots(Math.min(endOf(x - 1) + 1, endOf(x)), endOf(x)),
  );
}

function area(columns: number[], most: number): string {
  const steps = columns.map((value, x) =>
    value === columns[x - 1] ? "" : `H${x}V${(HEIGHT - (value / most) * (HEIGHT - 2)).toFixed(1)}`,
  );
  return `M0 ${HEIGHT}${steps.join("")}H${WIDTH}V${HEIGHT}Z`;
}

/** Live slots over the whole run, and the balance at this step. */
export function LedgerStrip({
  live,
  leaked = NONE,
  step,
  lastStep,
}: LedgerStripProps): JSX.Element {
  const chart = useMemo(() => {
    const [all, lost] = [live, leaked].map((tally) => peaks(tally, lastStep));
    const most = Math.max(...all);
    return { most, live: area(all, most || 1), leaked: area(lost, most || 1) };
  }, [live, leaked, lastStep]);
  const { blocks, slots } = live.at(step);
  const leakedBlocks = leaked.at(step).blocks;
  return (
    <div class="memory-ledger">
      <svg
        role="img"
        aria-label={`Live slots over the run: at most ${chart.most}.`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
      >
        <title>Live slots over the run</title>
        <path class="memory-ledger-live" d={chart.live} />
        <path class="memory-ledger-leaked" d={chart.leaked} />
        <path
          class="memory-ledger-now"
          d={`M${((step + 0.5) * WIDTH) / (lastStep + 1)} 0V${HEIGHT}`}
        />
      </svg>
      <span>
        Live: {count(blocks, "block")}, {count(slots, "slot")}
        {leakedBlocks > 0 && <strong> ({grouped(leakedBlocks)} leaked)</strong>}
      </span>
    </div>
  );
}
