import type { JSX } from "preact";
import { makeRuler, placeGuide, placePoint, spread, type Axis, type Point } from "./layout.ts";
import { Mark, seriesClass, SeriesKey } from "./SeriesKey.tsx";

export interface Series {
  label: string;
  points: Point[];
}

/** A rising curve to compare the data with. It is cut off where it leaves the plot. */
export interface Guide {
  label: string;
  curve: (x: number) => number;
}

export interface LineChartProps {
  /** What the chart shows, for someone who cannot see it. Offer the figures as a table too. */
  label: string;
  x: Axis;
  y: Axis;
  /** Up to six. */
  series: Series[];
  guides?: Guide[];
  /** Of the plot, in rem. */
  height?: number;
  /** False where the series are named nearby, each with its `SeriesKey`. */
  legend?: boolean;
}

const MOST_MARKS = 10;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });
const inFull = (value: number): string => value.toLocaleString("en-GB");
const tickText = (value: number): string =>
  value < 10_000 ? inFull(value) : compact.format(value).replace("K", "k");
const pathOf = (points: Point[]): string =>
  points.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join("");

/** Positions are percentages, so it needs no script to fit its box, and text keeps its size. */
export function LineChart(props: LineChartProps): JSX.Element {
  const { series, guides = [], height = 18, legend = true } = props;
  const all = series.flatMap(({ points }) => points);
  const [xs, ys] = [all.map((point) => point.x), all.map((point) => point.y)];
  const x = makeRuler(props.x, xs);
  const y = makeRuler(props.y, ys);
  const shown = series.map(({ points }) => points.filter((p) => x.shows(p.x) && y.shows(p.y)));
  const curves = guides
    .map(({ label, curve }) => ({ label, points: placeGuide(curve, x, y) }))
    .filter(({ points }) => points.length > 1)
    .map((guide) => ({ ...guide, end: guide.points[guide.points.length - 1] }));
  const endHeights = curves.map(({ end }) => end.y);
  const labelHeights = spread(endHeights, 100 / height);

  return (
    <div class="chart">
      <p class="chart-axis" aria-hidden="true">
        {props.y.label}
      </p>
      <div class={guides.length > 0 ? "chart-plot chart-guided" : "chart-plot"}>
        <svg role="img" aria-label={props.label} style={{ height: `${height}rem` }}>
          {y.ticks.map((tick) => (
            <svg key={tick} y={`${100 - y.place(tick)}%`}>
              <line class="chart-grid" x2="100%" />
              <text dx="-8" dy="0.35em" text-anchor="end">
                {tickText(tick)}
              </text>
            </svg>
          ))}
          {x.ticks.map((tick) => (
            <svg key={tick} x={`${x.place(tick)}%`} y="100%">
              <line class="chart-base" y2="5" />
              <text dy="1.5em" text-anchor="middle">
                {tickText(tick)}
              </text>
            </svg>
          ))}
          <line class="chart-base" x2="100%" y1="100%" y2="100%" />
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            {curves.map(({ label, points }) => (
              <path key={label} class="chart-guide" d={pathOf(points)} />
            ))}
            {shown.map((points, index) => (
              <g key={index} class={seriesClass(index)}>
                <path class="chart-line" d={pathOf(points.map((p) => placePoint(p, x, y)))} />
              </g>
            ))}
          </svg>
          {curves.map(({ label, end }, index) => (
            <svg key={label} x={`${end.x}%`} y={`${labelHeights[index]}%`}>
              <text class="chart-guide-label" dx="8" dy="0.3em">
                {label}
              </text>
            </svg>
          ))}
          {shown.map((points, index) =>
            marked(points).map((point) => {
              const place = placePoint(point, x, y);
              return (
                <svg key={`${index} ${point.x}`} x={`${place.x}%`} y={`${place.y}%`}>
                  <g class={seriesClass(index)}>
                    <title>{`${series[index].label}: ${inFull(point.y)} at ${inFull(point.x)}`}</title>
                    <Mark index={index} />
                  </g>
                </svg>
              );
            }),
          )}
        </svg>
      </div>
      <p class="chart-axis chart-axis-x" aria-hidden="true">
        {props.x.label}
      </p>
      {legend && (
        <ul class="chart-legend">
          {series.map(({ label }, index) => (
            <li key={label}>
              <SeriesKey index={index} />
              {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Counted from the end, so that the last point always has a mark. */
function marked(points: Point[]): Point[] {
  const stride = Math.ceil(points.length / MOST_MARKS);
  return points.filter((_, index) => (points.length - 1 - index) % stride === 0);
}
