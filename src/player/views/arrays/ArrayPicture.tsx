import { Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { grouped } from "../../../trace/narration-words.ts";
import { annotate, type Laid } from "../explain/annotate.tsx";
import type { ViewProps } from "../view.ts";
import { boxBatches } from "./box-batches.ts";
import { BatchDrawing } from "./BatchDrawing.tsx";
import { DENSE } from "./batches.ts";
import { describePicture } from "./describe.ts";
import { MANY_BOXES, type Style } from "./lanes.ts";
import type { Layout, PlacedItem, PlacedRow } from "./layout.ts";
import { measuresOf, rem, round, type Across } from "./measures.ts";
import { useNearby } from "./use-nearby.ts";
import "./arrays.css";
import "./items.css";

export function ArrayPicture(props: ViewProps & { style: Style }): JSX.Element {
  return <ArrayDrawing {...props} {...annotate(props, props.style)} />;
}

type DrawingProps = Laid & Pick<ViewProps, "state" | "size">;

export function ArrayDrawing({ state, size, layout, overlay, remarks }: DrawingProps): JSX.Element {
  const { across, at } = measuresOf(size);
  const root = useRef<HTMLDivElement>(null);
  const isSet = (name: string): boolean =>
    state.events.some((event) => event.kind === "write" && event.label === name);
  const busy =
    layout.items.find(({ tone }) => tone === "compared" || tone === "written") ??
    (layout.target && layout.items.find(({ tone }) => tone === "settled")) ??
    layout.markers.find(({ name }) => isSet(name));
  const { height, columns } = layout;
  const isNear = useNearby({ root, height, busyAt: busy?.y, step: state.step }, size);
  const [isCrowded, isDense] = [columns > MANY_BOXES, columns > DENSE];
  const isShown = (spot: { y: number }): boolean => !isCrowded || isNear(spot);
  // A bar can reach into view from a label that is far below it.
  const near = layout.items.filter((item) => item.bar || isShown(item));
  const { batches, apart: items } = isCrowded
    ? boxBatches(near, layout.moving)
    : { batches: [], apart: near };

  // Moving a node in the document cancels its transition, so those that slide keep one order.
  const moves = ({ key }: PlacedItem): boolean => key > 0;
  const layers = [
    items.filter((item) => !moves(item)),
    items.filter(moves).sort((a, b) => a.identity - b.identity),
  ];
  return (
    <div
      ref={root}
      class="arrays"
      data-descending={layout.isDescending || undefined}
      data-dense={isDense || undefined}
      role="img"
      aria-label={describePicture(layout) + (remarks ? ` ${remarks}` : "")}
      style={`height:${rem(Math.max(size.height, layout.height))}`}
    >
      {layout.rows.length === 0 && <p class="arrays-none">No arrays yet</p>}
      <div>
        {layout.rows.map((row, index) => (
          <Fragment key={index}>
            <Caption row={row} layout={layout} across={across} />
            {row.indexes.filter(isShown).map(({ numbers, pitch, ...middle }, place) => (
              <span
                key={place}
                class="arrays-index"
                style={`${at(middle)};word-spacing:calc(${across(pitch)} - ${numbers[0].length + 1}ch)`}
              >
                {numbers.join(" ")}
              </span>
            ))}
          </Fragment>
        ))}
      </div>
      <div>{overlay}</div>
      <div>
        {isCrowded && (
          <BatchDrawing bars={layout.batches} boxes={batches} width={size.width} height={height} />
        )}
      </div>
      {layers.map((items, layer) => (
        <div key={layer}>
          {items.map((item, index) => (
            // Nothing slides in a dense picture, and using an element again is cheaper than replacing it.
            <Item
              key={isDense ? index : item.key}
              item={item}
              place={`${at(item)};--w:${across(item.width)}`}
            />
          ))}
        </div>
      ))}
      <div>
        {layout.markers
          .toSorted((a, b) => (a.key < b.key ? -1 : 1))
          .map((marker) => (
            <span
              key={marker.key}
              class="arrays-marker"
              data-variable={marker.name}
              data-outer={marker.isOuter || undefined}
              style={`${at(marker)};--level:${marker.level}`}
            >
              {marker.label}
            </span>
          ))}
      </div>
    </div>
  );
}

function Caption(props: { row: PlacedRow; layout: Layout; across: Across }): JSX.Element {
  const { row, layout, across } = props;
  const { left, top, pitch, perLine } = row.track;
  const target = row === layout.rows[0] && layout.target;
  const span = `left:${across(left)};width:${across(pitch * perLine)}`;
  const inset = Math.min(left, layout.rows[0].track.left);
  const isGoingDown =
    layout.isDescending && !row.isSorted && row.items.some(({ tone }) => tone === "settled");
  const notes = [
    row.whose,
    row.length === 0 && "empty",
    row.length > row.columns && `first ${row.columns} of ${grouped(row.length)}`,
    isGoingDown && "largest first",
    row.isFreed && "freed",
    row === layout.rows.at(-1) && layout.hidden > 0 && `${layout.hidden} more not shown`,
  ].filter(Boolean);
  return (
    <>
      <div class="arrays-caption" style={`top:${rem(top)};--inset:${across(inset)}`}>
        <code>{row.name}</code>
        {notes.length > 0 && <span>{notes.join(", ")}</span>}
        {row.isSorted && (
          <span class="arrays-sorted">{layout.isDescending ? "in reverse order" : "in order"}</span>
        )}
        {target && (
          <span class="arrays-target" data-compared={target.isCompared || undefined}>
            target <code>{target.label}</code>
          </span>
        )}
      </div>
      {row.zeroY !== undefined && <i class="arrays-line" style={`${span};top:${rem(row.zeroY)}`} />}
      {row.targetY !== undefined && (
        <i class="arrays-line is-target" style={`${span};top:${rem(row.targetY)}`} />
      )}
    </>
  );
}

function Item({ item, place }: { item: PlacedItem; place: string }): JSX.Element {
  const { bar, tag, holder, lettering, label } = item;
  const at = label.length - 1 - (item.digit ?? Infinity);
  const sizes = `--h:${rem(item.height)};--letters:${round(item.letters)}`;
  const extent = bar ? `;--foot:${rem(bar.bottom)};--rise:${rem(bar.height)}` : "";
  return (
    <div
      class={bar ? "item is-bar" : "item is-box"}
      data-form={item.form}
      data-identity={item.key > 0 ? item.identity : undefined}
      data-tone={item.tone}
      data-part={item.part}
      data-lettering={lettering}
      style={`${place};${sizes}${extent}`}
    >
      {bar && <i class="item-bar" />}
      {lettering !== "none" && (
        <span class="item-label">
          {at < 0 ? (
            label
          ) : (
            <span>
              {label.slice(0, at)}
              <u>{label[at]}</u>
              {label.slice(at + 1)}
            </span>
          )}
          {tag && <sub>{tag}</sub>}
        </span>
      )}
      {holder && <span class="item-holder">{holder}</span>}
    </div>
  );
}
