import type { JSX } from "preact";
import { LineChart, type Series } from "../../../ui/chart/LineChart.tsx";
import { costsOf, type Cost } from "../rules/costs.ts";
import type { Growth } from "../rules/measure.ts";

interface GrowthChartsProps {
  growths: Growth[];
  /** The index of the rule to look at closely. Without one, all are compared. */
  chosen?: number;
}

const X_AXIS = { label: "Pushes so far" };
const figure = (value: number): string =>
  value.toLocaleString("en-GB", { maximumFractionDigits: 2 });

function seriesOf(label: string, costs: Cost[], measure: keyof Cost): Series {
  return { label, points: costs.map((cost) => ({ x: cost.push, y: cost[measure] })) };
}

export function GrowthCharts({ growths, chosen }: GrowthChartsProps): JSX.Element {
  const rules = growths.map((growth) => ({ ...growth, costs: costsOf(growth) }));
  const one = rules[chosen ?? -1];
  const each = (measure: keyof Cost): Series[] =>
    rules.map(({ label, costs }) => seriesOf(label, costs, measure));
  const copies = one
    ? [
        seriesOf("This push", one.costs, "copies"),
        seriesOf("Running average", one.costs, "average"),
      ]
    : each("average");
  const subject = one ? `the rule ${one.label}` : "each rule";
  return (
    <>
      <div class="growth-charts">
        <LineChart
          label={`Copies for ${subject}. The table below has the figures.`}
          x={X_AXIS}
          y={{ label: one ? "Values copied" : "Copies a push, on average so far" }}
          series={copies}
          height={12}
        />
        <LineChart
          label={`Wasted slots for ${subject}. The table below has the figures.`}
          x={X_AXIS}
          y={{ label: "Wasted slots" }}
          series={one ? [seriesOf("Capacity − size", one.costs, "wasted")] : each("wasted")}
          height={12}
        />
      </div>
      <div class="growth-table" role="region" aria-label="The cost of each rule" tabIndex={0}>
        <table class="table">
          <caption>After {rules[0].pushes} pushes</caption>
          <thead>
            <tr>
              {["Rule", "Resizes", "Copies", "Copies a push", "Most wasted"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rules.map(({ label, resizes, costs, pushes }, index) => (
              <tr key={index} aria-current={index === chosen ? "true" : undefined}>
                <th scope="row">{label}</th>
                <td>{figure(resizes.length - 1)}</td>
                <td>{figure(costs[pushes - 1].total)}</td>
                <td>{costs[pushes - 1].average.toFixed(2)}</td>
                <td>{figure(Math.max(...costs.map((cost) => cost.wasted)))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
