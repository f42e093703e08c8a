import { formatPrimitive, formatValue } from "../../../trace/format.ts";
import { bucketRoom, bucketsAt, digitAt } from "../../../trace/insight/buckets.ts";
import { inputSlots } from "../../../trace/insight/lookup.ts";
import { sortingOf } from "../../../trace/insight/settled.ts";
import type { Slot } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { CAPTION, layOutTracks, type Style } from "../arrays/lanes.ts";
import type { PlacedItem } from "../arrays/layout.ts";
import { measuresOf, rem } from "../arrays/measures.ts";
import { findArrays } from "../arrays/rows.ts";
import { placeKey, type Item } from "../arrays/items.ts";
import { bareRow, newestOf } from "../arrays/scene.ts";
import { analysisOf, type Analysis } from "../arrays/analysis.ts";
import { settledIn, touchedIn } from "../arrays/tones.ts";
import type { ViewProps } from "../view.ts";
import { annotate, styleBesideFigure, type Laid } from "./annotate.tsx";

const SLOT = 1.75;
const LEAST_SLOT = 1.125;
/** For the buckets' numbers. */
const FOOT = 1.75;
const MARGIN = 0.5;

/** An input too long for boxes would fill its buckets far past the pane. */
const deepestShown = (style: Style): number => (style === "bars" ? 4 : Infinity);

/** Over buckets the input is the only row, and no value is lifted on its way to one. */
function bucketAnalysis(trace: Trace): Analysis {
  const analysis = analysisOf(trace);
  return { ...analysis, lanes: [{ ...analysis.lanes[0], holds: false }] };
}

export function bucketsHeight(trace: Trace, width: number): number | undefined {
  const room = bucketRoom(trace);
  if (!room) return undefined;
  const { lanes, tags } = bucketAnalysis(trace);
  const style = styleBesideFigure(trace);
  const { height } = layOutTracks(lanes, style, { width, height: 0 }, tags.size > 0);
  return Math.min(
    28,
    Math.ceil(height + CAPTION + SLOT * (Math.min(room.depth, deepestShown(style)) + 0.5) + FOOT),
  );
}

/** The input over its buckets. A run that keeps only counts has them drawn as a row of boxes. */
export function withBuckets(props: ViewProps): Laid {
  const { trace, state, options, size } = props;
  const fromTop = { ...props, size: { ...size, height: 0 } };
  const room = bucketRoom(trace);
  if (!room) return annotate(fromTop, styleBesideFigure(trace));

  const buckets = bucketsAt(trace, state);
  const contents = (buckets?.contents ?? []).map((array) => ({
    id: array.id,
    slots: array.items(),
  }));
  const style = styleBesideFigure(trace);
  const slots = inputSlots(trace, state);
  const newest = newestOf([slots, ...contents.map((bucket) => bucket.slots)]);
  const analysis = bucketAnalysis(trace);
  const { letters } = analysis.lanes[0];
  const digit = digitAt(state, options);
  const written = new Map(
    [trace.input ?? 0, ...contents.map(({ id }) => id)].map((id) => [
      id,
      touchedIn(state, "write", id),
    ]),
  );
  const itemOf = (slot: Slot, array: number, column: number): Item => {
    const { identity, value } = slot;
    const isStale = identity !== 0 && newest.get(identity)?.order !== slot.order;
    const hasDigits = digit !== undefined && Number.isInteger(value) && Number(value) >= 0;
    const label = hasDigits
      ? formatPrimitive(value).padStart(letters, "0")
      : formatValue(state, value, 24);
    return {
      key: identity === 0 || isStale ? placeKey(array, column) : identity,
      identity,
      value,
      column,
      label,
      digit: hasDigits && !isStale ? digit : undefined,
      form: isStale ? "ghost" : "solid",
      tone: written.get(array)?.includes(column) ? "written" : "plain",
      part: undefined,
    };
  };

  const [input] = findArrays(trace, state).shown;
  const isSorted = slots.length > 0 && settledIn(trace, state, input.array) === "all";
  const row = bareRow(state, input, isSorted);
  const items = slots
    .slice(0, analysis.lanes[0].columns)
    .map((slot, column) => itemOf(slot, row.id, column));
  if (isSorted) for (const item of items) item.tone = "settled";
  const isDescending = state.step > 0 && sortingOf(trace)?.isDescending;
  const laid = annotate(
    fromTop,
    style,
    { rows: [{ ...row, items }], hidden: 0, isDescending },
    analysis,
  );

  const top = laid.layout.height + CAPTION;
  const deepest = Math.min(
    deepestShown(style),
    Math.max(room.depth, ...contents.map((bucket) => bucket.slots.length)),
  );
  const slot = Math.max(LEAST_SLOT, Math.min(SLOT, (size.height - top - FOOT) / (deepest + 0.25)));
  const floor = Math.max(size.height - FOOT, top + slot * (deepest + 0.25));
  const count = Math.max(room.count, contents.length);
  const pitch = Math.min(4, (size.width - 2 * MARGIN) / count);
  const middle = (bucket: number): number => size.width / 2 + (bucket - (count - 1) / 2) * pitch;
  /** A bucket that is too deep shows its newest values, over a count of the rest. */
  const shownOf = (id: number, slots: Slot[]): Item[] => {
    const folded = slots.length > deepest ? slots.length - deepest + 1 : 0;
    const shown = slots.slice(folded).map((one, index) => itemOf(one, id, folded + index));
    const fold = {
      key: placeKey(id, -1),
      identity: 0,
      value: undefined,
      column: 0,
      label: `+${folded}`,
    };
    return folded > 0 ? [{ ...fold, form: "ghost", tone: "plain" }, ...shown] : shown;
  };
  const dropped = contents.flatMap(({ id, slots }, bucket) =>
    shownOf(id, slots).map((item, index): PlacedItem => {
      const tag = analysis.tags.get(item.identity);
      return {
        ...item,
        x: middle(bucket),
        y: floor - 0.0625 - (index + 1) * slot,
        width: pitch * 0.94,
        height: slot - 0.125,
        tag,
        lettering: "across",
        letters: Math.max(letters, item.label.length) + (tag ? 0.7 : 0),
      };
    }),
  );

  const { across } = measuresOf(size);
  const shape = `width:${across(pitch * 0.94)};top:${rem(top)};height:${rem(floor - top)}`;
  const filled = contents.flatMap(({ slots }, bucket) => {
    const values = slots.slice(0, 10).map(({ value }) => formatValue(state, value, 24));
    if (slots.length > 10) values.push(`and ${slots.length - 10} more`);
    return values.length > 0 ? [`Bucket ${bucket}: ${values.join(", ")}.`] : [];
  });
  const inset = across(laid.layout.rows[0].track.left);
  return {
    layout: { ...laid.layout, items: [...laid.layout.items, ...dropped], height: floor + FOOT },
    remarks: [laid.remarks, ...filled].join(" ").trim(),
    overlay: buckets && (
      <>
        <div class="arrays-caption" style={`top:${rem(top - CAPTION)};--inset:${inset}`}>
          <code>{buckets.name}</code>
          {digit !== undefined && <span>by the {placeName(digit)}, filled from the bottom</span>}
        </div>
        {contents.map((_, bucket) => (
          <div
            key={bucket}
            class="explain-bucket"
            style={`left:${across(middle(bucket))};${shape}`}
          >
            <span>{bucket}</span>
          </div>
        ))}
      </>
    ),
  };
}

function placeName(digit: number): string {
  return ["units", "tens", "hundreds", "thousands"][digit] ?? `${10 ** digit}s`;
}
