import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Balance, Ledger } from "../../../trace/ledger.ts";

interface LedgerStripProps {
  ledger: Ledger;
  step: number;
  lastStep: number;
}

const WIDTH = 120;
const HEIGHT = 24;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;

/** The most in each column of pixels, so that a brief peak shows however long the run is. */
function peaks(ledger: Ledger, lastStep: number, measure: keyof Balance): number[] {
  const scale = WIDTH / (lastStep + 1);
  const columns = Array.from(
    { length: WIDTH },
    (_, x) => ledger.at(Math.floor(x / scale))[measure],
  );
  for (const entry of ledger.entries) {
    const x = Math.min(WIDTH - 1, Math.ceil(entry.step * scale));
    columns[x] = Math.max(columns[x], entry[measure]);
  }
  return columns;
}

function area(columns: number[], most: number): string {
  const steps = columns.map((value, x) =>
    value === columns[x - 1] ? "" : `H${x}V${(HEIGHT - (value / most) * (HEIGHT - 2)).toFixed(1)}`,
  );
  return `M0 ${HEIGHT}${steps.join("")}H${WIDTH}V${HEIGHT}Z`;
}

/** Live slots over the whole run, and the balance at this step. */
export function LedgerStrip({ ledger, step, lastStep }: LedgerStripProps): JSX.Element {
  const chart = useMemo(() => {
    const live = peaks(ledger, lastStep, "slots");
    const most = Math.max(...live);
    const leaked = peaks(ledger, lastStep, "leakedSlots");
    return { most, live: area(live, most || 1), leaked: area(leaked, most || 1) };
  }, [ledger, lastStep]);
  const { blocks, slots, leakedBlocks } = ledger.at(step);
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
        Live: {counted(blocks, "block")}, {counted(slots, "slot")}
        {leakedBlocks > 0 && <strong> ({leakedBlocks.toLocaleString("en-GB")} leaked)</strong>}
      </span>
    </div>
  );
}
