import type { JSX } from "preact";
import { SIZES, type Growth } from "../rules/growth.ts";
import { SCALES } from "../rules/settings.ts";
import { SHAPES } from "../../../trace/inputs.ts";
import { Prose } from "../../../player/console/Prose.tsx";
import { EmbedButton } from "../../../player/share/CellButtons.tsx";
import { LineChart, type Guide } from "../../../ui/chart/LineChart.tsx";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import { Choose } from "./Choose.tsx";
import "./growth.css";
import { GrowthTable } from "./GrowthTable.tsx";
import type { PanelProps } from "./panel-props.ts";
import { useGrowth } from "./use-growth.ts";

interface Props extends PanelProps {
  built: Growth[];
}

const MEASURES = { comparisons: "Comparisons", writes: "Writes" };
const GUIDES: Guide[] = [
  { label: "n", curve: (n) => n },
  { label: "n log n", curve: (n) => n * Math.log2(n) },
  { label: "n²", curve: (n) => n * n },
];
const LARGEST = SIZES[SIZES.length - 1];
const AXES = {
  log: { x: { ticks: SIZES }, y: { include: [1, LARGEST ** 2] } },
  linear: { x: { ticks: [0, 1, 2, 3, 4].map((part) => (part * LARGEST) / 4) }, y: {} },
};
const NOTES = {
  log: "On these axes a steeper line grows faster, and a count of 0 has no point.",
  linear: "On these axes the slowest sort sets the scale.",
};

export function GrowthPanel({ sorts, built, choices, onChoose }: Props): JSX.Element {
  const { chartShape: shape, scale } = choices;
  const { growths, status, progress, error, toggle } = useGrowth(sorts, shape, built);
  const subject = (measure: string): string => `${measure} on ${SHAPES[shape].toLowerCase()} input`;

  return (
    <div role="group" aria-label="Growth">
      <div class="toolbar lab-settings">
        <Choose
          label="Input"
          options={SHAPES}
          value={shape}
          onChange={(chartShape) => onChoose({ chartShape })}
        />
        <Choose
          label="Axes"
          options={SCALES}
          value={scale}
          onChange={(next) => onChoose({ scale: next })}
        />
        <div class="lab-progress">
          <span class="label" role="status">
            {{ measuring: "Measuring…", stopped: "Stopped", complete: "All measured" }[status]}
          </span>
          <progress aria-label="Measured" value={progress} hidden={status === "complete"} />
          {status !== "complete" && (
            <button type="button" class="button" ref={handOnFocus} onClick={toggle}>
              {status === "stopped" ? "Go on" : "Stop"}
            </button>
          )}
        </div>
        <EmbedButton />
      </div>
      <div class="lab-charts">
        {(["comparisons", "writes"] as const).map((measure) => (
          <div key={measure}>
            <LineChart
              label={`${subject(MEASURES[measure])} against n. The figures are in the table below.`}
              x={{ label: "n, the number of values", scale, ...AXES[scale].x }}
              y={{ label: MEASURES[measure], scale, ...AXES[scale].y }}
              series={growths.map(({ points }, index) => ({
                label: sorts[index].name,
                points: points.map((point) => ({ x: point.n, y: point[measure] })),
              }))}
              guides={GUIDES}
              height={15}
              legend={false}
            />
            <GrowthTable
              caption={subject(MEASURES[measure])}
              rows={growths.map(({ points }, index) => ({
                name: sorts[index].name,
                counts: points.map((point) => point[measure]),
              }))}
            />
          </div>
        ))}
      </div>
      <p class="lab-footnote">
        Each figure is counted from one run, and every sort gets the same input. A value copied into
        a new array is a write. {NOTES[scale]} The logarithm is to base&nbsp;2.
      </p>
      <div role="status">
        {error && <p class="notice error lab-notice">{error}</p>}
        {growths.map(
          ({ failure, points }, index) =>
            failure && (
              <p key={index} class="notice error lab-notice">
                <strong>{sorts[index].name}</strong> has no figures from n = {SIZES[points.length]}.{" "}
                <Prose text={failure.message} />
              </p>
            ),
        )}
      </div>
    </div>
  );
}
