import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ledgerOf } from "../../../trace/ledger.ts";
import type { Trace } from "../../../trace/trace.ts";
import { useCalculation } from "../use-calculation.ts";
import type { ViewOptions, ViewProps } from "../view.ts";
import { BlockHistory, faultyBlock } from "./BlockHistory.tsx";
import { Diagram } from "./Diagram.tsx";
import { follow } from "../follow.ts";
import { plan, type Breadth } from "./layout/plan.ts";
import { LedgerStrip } from "./LedgerStrip.tsx";
import { describe } from "./model/describe.ts";
import "./memory.css";

/** What the reader should be looking at, most pressing first. */
const BUSY = ["[data-faulty]", "[data-mark=written]", "[data-mark]", "[data-status=running]"];

interface SwitchProps {
  label: string;
  on: boolean;
  set: (on: boolean) => void;
}

function Switch({ label, on, set }: SwitchProps): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-pressed={on} onClick={() => set(!on)}>
      {label}
    </button>
  );
}

/** In rem. memory.css rearranges the bar at the first of these widths. */
const breadthFor = (width: number): Breadth =>
  width < 27 ? "narrow" : width < 50 ? "wide" : "full";

/** The rem kept for what lies under the picture, even before it shows, so that the scale holds. */
function reserved(trace: Trace, breadth: Breadth): number {
  const ledger = breadth === "narrow" && !ledgerOf(trace).isEmpty ? 1.75 : 0;
  const history = trace.outcome?.problems.some((problem) => problem.block) ? 4 : 0;
  return 2.875 + ledger + history;
}

export function heightFor(trace: Trace, width: number, options: ViewOptions): number {
  const breadth = breadthFor(width);
  const settings = {
    breadth,
    addresses: options.addresses === true,
    more: options.unfold === true,
  };
  const scene = plan(trace, settings)(0);
  const picture = (scene.height / 16) * Math.min(1, (width - 0.75) / (scene.width / 16));

  return Math.min(30, Math.max(12, Math.ceil(picture + reserved(trace, breadth))));
}

export default function MemoryView({ trace, state, options, size, seek }: ViewProps): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  const [addresses, setAddresses] = useState(options.addresses === true);
  const [more, setMore] = useState(options.unfold === true);
  const [asText, setAsText] = useState(false);
  const breadth = breadthFor(size.width);
  const { steps, outcome } = trace;

  const ledger = ledgerOf(trace);
  const audit = useCalculation(ledger.audit);
  const sceneAt = useMemo(
    () => plan(trace, { breadth, addresses, more }),
    [trace, audit, breadth, addresses, more],
  );
  const scene = useMemo(() => sceneAt(state.step), [sceneAt, state.step]);
  const { snapshot } = scene;
  const hasEnded = outcome !== undefined && state.step === steps;

  useEffect(() => {
    if (pane.current) follow(pane.current, BUSY);
  }, [scene]);

  return (
    <div class="memory">
      <div class="memory-pane" ref={pane} tabIndex={asText ? 0 : undefined}>
        {asText ? (
          <ul class="memory-text" aria-label="Stack and heap">
            {[...describe(snapshot)].map(([key, sentence]) => (
              <li key={key}>{sentence}</li>
            ))}
          </ul>
        ) : (
          <div style={`--reserved: ${reserved(trace, breadth)}rem`}>
            <Diagram scene={scene} faulty={hasEnded ? faultyBlock(trace) : undefined} />
          </div>
        )}
      </div>
      {hasEnded && audit && <BlockHistory trace={trace} audit={audit} seek={seek} />}
      <div class="memory-bar">
        {!ledger.isEmpty && (
          <LedgerStrip
            live={ledger.live}
            leaked={audit?.leaked}
            step={state.step}
            lastStep={steps}
          />
        )}
        <div class="memory-switches">
          {(more || snapshot.folded) && <Switch label="Unfold" on={more} set={setMore} />}
          <Switch label="Addresses" on={addresses} set={setAddresses} />
          <Switch label="As text" on={asText} set={setAsText} />
        </div>
      </div>
    </div>
  );
}
