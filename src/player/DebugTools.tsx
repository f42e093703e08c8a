import { useSignalEffect, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { namedSlots, previousChange, type NamedSlot } from "../trace/changes.ts";
import { formatValue } from "../trace/format.ts";
import type { Position, State } from "../trace/state.ts";
import { nextBreakpoint, stepOut, stepOver } from "../trace/stepping.ts";
import type { Trace } from "../trace/trace.ts";
import { strideSetting } from "./menu-items.ts";
import { Setting } from "./Menu.tsx";
import type { Playback } from "./playback.ts";
import "./debug-tools.css";

interface Props {
  playback: Playback;
  trace: Trace;
  state: State;
  breakpoints: ReadonlySignal<Position[]>;
}

const HINT = "For a breakpoint, click a line’s number or press F9.";

/** Step over and out, breakpoints, and the way back to where a value came from. */
export function DebugTools({ playback, trace, state, breakpoints }: Props): JSX.Element {
  const { step } = state;
  const id = useId();
  const [chosen, setChosen] = useState<string>();
  const [said, setSaid] = useState<{ step: number; text: string }>();
  usePauseAtBreakpoints(playback, breakpoints);
  // With the setting out of sight, long strides would look like a fault.
  useEffect(() => () => void (playback.stride.value = "line"), []);

  // Nobody reads the list during play, and making it would cost every frame.
  const listed = useRef(state);
  if (!playback.playing.value) listed.current = state;
  const slots = useMemo(() => namedSlots(listed.current), [listed.current]);
  const watched = slots.find(({ key }) => key === chosen) ?? slots.at(0);

  function go(to: number, text = ""): void {
    playback.seek(to);
    setSaid({ step: to, text });
  }

  function toBreakpoint(): void {
    const found = nextBreakpoint(trace, step, breakpoints.value);
    go(found ?? trace.steps, found === undefined ? "No breakpoint was met on the way." : "");
  }

  function toChange(): void {
    if (!watched) return;
    const { key, name } = watched;
    const found = previousChange(trace, step, key);
    setChosen(key);
    if (found === undefined) go(step, `${name} has no earlier change.`);
    else go(found, found > 0 ? `${name} was set here.` : `${name} began with this value.`);
  }

  const button = (label: string, act: () => void): JSX.Element => (
    <button type="button" class="button" onClick={act}>
      {label}
    </button>
  );
  return (
    <div class="debug-tools no-print" role="group" aria-label="Debugging tools">
      <div>
        {button("Step over", () => go(stepOver(trace, step)))}
        {button("Step out", () => go(stepOut(trace, step)))}
        {button("Continue", toBreakpoint)}
      </div>
      <div>
        <button id={id} type="button" class="button" aria-disabled={!watched} onClick={toChange}>
          Last change of
        </button>
        <select
          class="select"
          aria-labelledby={id}
          value={watched?.key}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {options(listed.current, slots)}
        </select>
      </div>
      <Setting {...strideSetting(playback)} />
      <p role="status">
        {(said?.step === step && said.text) || (!breakpoints.value.length && HINT)}
      </p>
    </div>
  );
}

function options(state: State, slots: NamedSlot[]): JSX.Element[] {
  return [...new Set(slots.map(({ within }) => within))].map((group) => (
    <optgroup key={group} label={group ? `In ${group}` : "Top level"}>
      {slots
        .filter(({ within }) => within === group)
        .map(({ key, name, slot }) => (
          <option key={key} value={key}>{`${name} = ${formatValue(state, slot.value, 18)}`}</option>
        ))}
    </optgroup>
  ));
}

/** Fast play moves many steps at a time, so a breakpoint may already be behind it. */
function usePauseAtBreakpoints(playback: Playback, breakpoints: ReadonlySignal<Position[]>): void {
  const stop = useRef<number>();
  useSignalEffect(() => {
    const trace = playback.trace.value;
    const isLive = trace && playback.playing.value && playback.lastStep.value > 0;
    stop.current = isLive
      ? nextBreakpoint(trace, playback.step.peek(), breakpoints.value)
      : undefined;
  });
  useSignalEffect(() => {
    const step = playback.step.value;
    if (stop.current !== undefined && step >= stop.current) playback.seek(stop.current);
  });
}
