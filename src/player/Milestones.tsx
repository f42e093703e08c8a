import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  MAX_MILESTONES,
  MILESTONE_KINDS,
  nameOf,
  type Milestone,
} from "../trace/milestones/milestone.ts";
import type { Trace } from "../trace/trace.ts";
import { Icon } from "../ui/Icon.tsx";
import { useLazy } from "../ui/use-lazy.ts";
import type { Playback } from "./playback.ts";
import { useCalculation } from "./views/use-calculation.ts";
import "./milestones.css";

const NONE: Milestone[] = [];
/** Of the slider's length. Marks any closer would run together. */
const LEAST_GAP = 0.015;

/** None until they are known. */
export function useMilestones(playback: Playback, trace: Trace): Milestone[] {
  const known = playback.milestones.value;
  const { module } = useLazy(() => import("../trace/milestones/milestones.ts"), !known);
  const found = useCalculation(known ? undefined : module?.milestonesOf(trace));
  useLayoutEffect(() => found && playback.mark(trace, found), [found]);
  return known ?? NONE;
}

export function MilestoneMarks(props: { milestones: Milestone[]; last: number }): JSX.Element {
  const { milestones, last } = props;
  return useMemo(() => {
    const places: number[] = [];
    for (const { to } of milestones) {
      if (to / last - (places.at(-1) ?? -1) >= LEAST_GAP) places.push(to / last);
    }
    return (
      <svg class="milestone-marks" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path d={places.map((place) => `M${place.toFixed(4)} 0v1`).join("")} />
      </svg>
    );
  }, [milestones, last]);
}

interface Props {
  playback: Playback;
  milestones: Milestone[];
  showsTable: Signal<boolean>;
}

/** Back and forward by a pass, a merge or whatever this run has, and between them its name. */
export function MilestoneButtons({ playback, milestones, showsTable }: Props): JSX.Element | null {
  const latest = useMemo(() => wordsFor(milestones), [milestones]);
  // While a new run's are being found the buttons stay, as one of them may be half pressed.
  const kept = useRef(latest);
  if (playback.milestones.value) kept.current = latest;
  const words = kept.current;
  if (!words) return null;
  const step = playback.step.value;
  const current = milestones.findLast(({ from }) => from <= step);
  const label = current ? nameOf(current) : words.all;
  const button = (name: string, direction: 1 | -1, isSpent: boolean) => (
    <button
      type="button"
      class="button icon-only"
      aria-label={`${name} ${words.one}`}
      aria-keyshortcuts={direction > 0 ? "Shift+ArrowRight" : "Shift+ArrowLeft"}
      title={`${name} ${words.one} (Shift+${direction > 0 ? "→" : "←"})`}
      data-spent={isSpent || undefined}
      onClick={() => playback.move(direction, "milestone")}
    >
      <Icon name={direction > 0 ? "chevron-right" : "chevron-left"} />
    </button>
  );
  return (
    <div class="milestones">
      {button("Previous", -1, step === 0)}
      <button
        type="button"
        class="button milestones-name"
        style={`--letters:${words.letters}`}
        aria-label={`${label}: table`}
        aria-expanded={showsTable.value}
        title={`List every ${words.one}`}
        onClick={() => (showsTable.value = !showsTable.value)}
      >
        <span>{label}</span>
      </button>
      {button("Next", 1, step === playback.lastStep.value)}
    </div>
  );
}

function wordsFor(milestones: Milestone[]) {
  const [first] = milestones;
  if (!first) return undefined;
  const isOneKind = milestones.every(({ kind }) => kind === first.kind);
  const [one, many] = isOneKind
    ? [first.kind, MILESTONE_KINDS[first.kind]]
    : ["milestone", "milestones"];
  const more = milestones.length === MAX_MILESTONES ? "+" : "";
  const all = `${milestones.length}${more} ${milestones.length > 1 ? many : one}`;
  // The widest name, so that the buttons never move under a finger.
  const letters = Math.max(all.length, ...milestones.map((each) => nameOf(each).length));
  return { one, all, letters };
}

export function LazyMilestoneTable({
  trace,
  ...props
}: Props & { trace: Trace }): JSX.Element | null {
  const isWanted = props.showsTable.value && props.milestones.length > 0;
  const { module, failed } = useLazy(() => import("./MilestoneTable.tsx"), isWanted);
  if (!isWanted) return null;
  if (module) return <module.MilestoneTable trace={trace} {...props} />;
  return failed ? (
    <p class="notice error">The table did not load. Check your connection, then reload.</p>
  ) : null;
}
