import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Milestone } from "../trace/milestones/milestone.ts";
import { grouped } from "../trace/narration-words.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { MilestoneButtons, MilestoneMarks } from "./Milestones.tsx";
import type { Playback } from "./playback.ts";

interface Props {
  playback: Playback;
  milestones: Milestone[];
  /** Whether the table of milestones is open. */
  showsTable: Signal<boolean>;
  children: ComponentChildren;
}

export function Controls({ playback, milestones, showsTable, children }: Props): JSX.Element {
  const [step, last] = [playback.step.value, playback.lastStep.value];
  const playing = playback.playing.value;
  const [here, total] = [grouped(step), grouped(last)];
  // A disabled button would drop the focus just as a reader steps onto the end.
  const button = (label: string, icon: IconName, act: () => void, isSpent?: boolean) => (
    <button
      type="button"
      class={isSpent === undefined ? "button icon-only primary" : "button icon-only"}
      aria-label={label}
      title={label}
      data-spent={isSpent || undefined}
      onClick={act}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="player-controls no-print">
      {button("Step back", "back", () => playback.move(-1), step === 0)}
      {button(playing ? "Pause" : "Play", playing ? "pause" : "play", () => playback.toggle())}
      {button("Step forward", "forward", () => playback.move(1), step === last)}
      <div class="player-track">
        <MilestoneMarks milestones={milestones} last={last} />
        <input
          type="range"
          class="player-slider"
          aria-label="Step"
          aria-valuetext={playing ? "playing" : `${here} of ${total}`}
          autocomplete="off"
          min={0}
          max={last}
          value={step}
          style={`--played:${last > 0 ? step / last : 0}`}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="player-position" aria-hidden="true" style={`width:${2 * total.length + 2}ch`}>
        {here} / {total}
      </span>
      <MilestoneButtons {...{ playback, milestones, showsTable }} />
      {children}
    </div>
  );
}

const KEYS: Record<string, (playback: Playback) => void> = {
  ArrowLeft: (playback) => playback.move(-1),
  ArrowRight: (playback) => playback.move(1),
  "Shift ArrowLeft": (playback) => playback.move(-1, "milestone"),
  "Shift ArrowRight": (playback) => playback.move(1, "milestone"),
  Home: (playback) => playback.seek(0),
  End: (playback) => playback.seek("end"),
  " ": (playback) => playback.toggle(),
};

/** The player's keys, anywhere inside it that has no use of its own for them. */
export function handleKey(playback: Playback, event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.closest("input:not([type=range]), textarea, select, .editor, [popover]")) return;
  if (event.key === " " && target.closest("button, summary")) return;
  const key = event.shiftKey ? `Shift ${event.key}` : event.key;
  // With text selected, Shift and an arrow change the selection.
  if (!Object.hasOwn(KEYS, key) || (event.shiftKey && getSelection()?.type === "Range")) return;
  event.preventDefault();
  KEYS[key](playback);
}
