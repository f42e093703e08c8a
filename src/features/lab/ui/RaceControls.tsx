import type { JSX } from "preact";
import "../../../player/controls.css";
import { CellButtons } from "../../../player/share/CellButtons.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import type { Clock } from "./use-clock.ts";
import { figure } from "./words.ts";

export function RaceControls({ clock, length }: { clock: Clock; length: number }): JSX.Element {
  const { time, playing, seek } = clock;
  return (
    <div class="player-controls lab-controls no-print">
      <button
        type="button"
        class="button icon-only"
        aria-label="Step back"
        data-present="back"
        data-spent={time === 0 || undefined}
        onClick={() => seek(time - 1)}
      >
        <Icon name="back" />
      </button>
      <button
        type="button"
        class="button icon-only primary"
        aria-label={playing ? "Pause" : "Play"}
        data-reveal={time === 0 && !playing ? "forward" : undefined}
        onClick={clock.toggle}
      >
        <Icon name={playing ? "pause" : "play"} />
      </button>
      <button
        type="button"
        class="button icon-only"
        aria-label="Step forward"
        data-present="forward"
        data-spent={time >= length || undefined}
        onClick={() => seek(time + 1)}
      >
        <Icon name="forward" />
      </button>
      <div class="player-track">
        <input
          type="range"
          class="player-slider"
          style={`--played:${time / length}`}
          autocomplete="off"
          aria-label="Step"
          aria-valuetext={playing ? "playing" : `Tick ${figure(time)} of ${figure(length)}`}
          min={0}
          max={length}
          value={time}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="lab-time" aria-hidden="true" style={`width:${2 * figure(length).length + 2}ch`}>
        {figure(time)} / {figure(length)}
      </span>
      <CellButtons />
    </div>
  );
}
