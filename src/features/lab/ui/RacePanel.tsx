import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { labInput } from "../rules/inputs.ts";
import { runRace, type Race } from "../rules/race.ts";
import { SPEEDS } from "../rules/settings.ts";
import type { Program } from "../rules/sorts.ts";
import { SHAPES } from "../../../trace/inputs.ts";
import { Prose } from "../../../player/console/Prose.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Choose } from "./Choose.tsx";
import type { PanelProps } from "./panel-props.ts";
import "./race.css";
import { RaceControls } from "./RaceControls.tsx";
import { RaceLane } from "./RaceLane.tsx";
import { startWork } from "./start-work.ts";
import { useClock } from "./use-clock.ts";
import { counted, ordinal } from "./words.ts";

interface Props extends PanelProps {
  /** The size that the lesson opens with. */
  usualSize: number;
  /** Of the opening race, as the build measured it. */
  length: number;
}

const USUAL_SIZES = [10, 20, 40, 100, 200];
const SECONDS = { slow: 80, normal: 20, fast: 5 };
/** A shorter race ends sooner rather than crawling. */
const SHORTEST_TIMED = 100;

export function RacePanel(props: Props): JSX.Element {
  const { sorts, onChoose } = props;
  const { raceShape: shape, size, seed, speed } = props.choices;
  const input = useMemo(() => labInput(shape, size, seed), [shape, size, seed]);

  const [latest, setLatest] = useState<{ sorts: Program[]; input: number[]; race: Race }>();
  const [error, setError] = useState("");
  const race = latest?.sorts === sorts && latest.input === input ? latest.race : undefined;
  const length = latest?.race.length ?? props.length;
  const rate = Math.max(length, SHORTEST_TIMED) / SECONDS[speed];
  const clock = useClock(length, rate, race !== undefined);

  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) clock.seek(0);
    isFirst.current = false;
    setError("");
    return startWork(
      async (run) => setLatest({ sorts, input, race: await runRace(run, sorts, input) }),
      setError,
    );
  }, [sorts, input]);

  const sizes = Object.fromEntries(
    [...USUAL_SIZES, props.usualSize, size].map((n) => [n, String(n)]),
  );
  const isOver = race !== undefined && clock.time >= race.length;
  return (
    <div role="group" aria-label="Race" aria-busy={!!latest && !race && !error}>
      <div class="toolbar lab-settings">
        <Choose
          label="Input"
          options={SHAPES}
          value={shape}
          onChange={(raceShape) => onChoose({ raceShape })}
        />
        <Choose
          label="Size"
          options={sizes}
          value={`${size}`}
          onChange={(n) => onChoose({ size: +n })}
        />
        <Choose
          label="Speed"
          options={SPEEDS}
          value={speed}
          onChange={(next) => onChoose({ speed: next })}
        />
        <button type="button" class="button quiet" onClick={() => onChoose({ seed: seed + 1 })}>
          <Icon name="restart" />
          New input
        </button>
      </div>
      {sorts.length === 0 && <p class="lab-empty">Choose a sort or two to race.</p>}
      <ul class="lab-lanes" data-count={sorts.length}>
        {sorts.map(({ name }, index) => (
          <RaceLane
            key={name}
            name={name}
            input={input}
            lane={race?.lanes[index]}
            time={clock.time}
          />
        ))}
      </ul>
      <RaceControls clock={clock} length={length} />
      <div role="status">
        {isOver && <p class="visually-hidden">{resultOf(race, sorts)}</p>}
        {error && <p class="notice error lab-notice">{error}</p>}
        {race?.lanes.map(
          ({ failure }, index) =>
            failure && (
              <p key={index} class="notice error lab-notice">
                <strong>{sorts[index].name}</strong> cannot finish this race.{" "}
                <Prose text={failure.message} />
              </p>
            ),
        )}
      </div>
    </div>
  );
}

function resultOf({ lanes }: Race, sorts: Program[]): string {
  return lanes
    .flatMap(({ place, endsAt }, index) => (place ? [{ place, endsAt, ...sorts[index] }] : []))
    .sort((a, b) => a.place - b.place)
    .map(({ place, name, endsAt }) => `${ordinal(place)}: ${name}, ${counted(endsAt, "tick")}.`)
    .join(" ");
}
