import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Trace } from "../../../../trace/trace.ts";
import { follow } from "../../follow.ts";
import type { Size, ViewProps } from "../../view.ts";
import { planRow, type Place } from "./row.ts";
import "./row.css";

/** In rem, as in row.css. */
const PLACE = { width: 2.875, height: 6.25 };
const BUSY = ["[data-hit]", "[data-written]"];

/** Largest first. */
const ZOOMS = [1.6, 1.4, 1.2];

function linesFor(places: number, width: number, zoom = 1): number {
  const across = Math.max(1, Math.floor((width - 2.25) / (zoom * PLACE.width)));
  return Math.max(1, Math.ceil(places / across));
}

/** With the notes beneath. */
const heightOf = (lines: number, zoom = 1): number => lines * zoom * PLACE.height + 6;

export function heightFor(trace: Trace, width: number): number {
  const { places } = planRow(trace)(trace.at(trace.steps));
  return Math.min(30, Math.ceil(heightOf(linesFor(places.length, width))));
}

/** As large as the pane allows without another line, since the picture is of one row. */
function zoomFor(places: number, { width, height }: Size): number {
  const lines = linesFor(places, width);
  const fits = (zoom: number): boolean =>
    linesFor(places, width, zoom) === lines && heightOf(lines, zoom) <= height;
  return ZOOMS.find(fits) ?? 1;
}

function inWords({ number, owner, part, text, pointers, isHit }: Place): string {
  const held =
    !owner || owner.status === "freed"
      ? "free"
      : `${owner.name}${part && ` ${part}`}, ${text === "?" ? "not set" : text}`;
  const notes = pointers.map(
    ({ name, dangles }) => `; ${name} ${dangles ? "dangles, and " : ""}points here`,
  );
  return `${number}: ${held}${notes.join("")}${isHit ? "; the fault is here" : ""}`;
}

function PlaceFigure({ places, index }: { places: Place[]; index: number }): JSX.Element {
  const place = places[index];
  const { owner, number, part, text, pointers } = place;
  const isFirst = owner !== undefined && owner !== places[index - 1]?.owner;
  const end = isFirst
    ? places.findIndex((other, at) => at > index && other.owner !== owner)
    : index;
  const status = owner?.status === "freed" || owner?.status === "leaked" ? owner.status : undefined;
  return (
    <li
      class="row-place"
      aria-label={inWords(place)}
      data-status={owner?.status}
      data-first={isFirst ? "" : undefined}
      data-gap={place.followsGap ? "" : undefined}
      data-written={place.isWritten ? "" : undefined}
      data-hit={place.isHit ? "" : undefined}
    >
      <span
        class="row-owner"
        style={`--span: ${Math.min(3, (end < 0 ? places.length : end) - index)}`}
      >
        {isFirst && (status ?? owner.name)}
      </span>
      <span class="row-well" title={owner && `${owner.name}${part} = ${text}`}>
        <span class="row-part">{status === "freed" ? "" : part}</span>
        <span class="row-value" data-long={text.length > 4 ? "" : undefined}>
          {text}
        </span>
      </span>
      <span class="row-number">{number}</span>
      {pointers.slice(-2).map(({ name, dangles }, at) => (
        <span key={name} class="row-pointer" data-dangling={dangles ? "" : undefined}>
          {at === 0 ? "↑" : "\u00a0"}
          {name}
        </span>
      ))}
    </li>
  );
}

export default function RowView({ trace, state, size }: ViewProps): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  const rowAt = useMemo(() => planRow(trace), [trace, trace.outcome]);
  const row = useMemo(() => rowAt(state), [rowAt, state]);
  const { places, isCut, landing } = row;
  // By the last step, so that the scale holds through the run.
  const most = useMemo(() => rowAt(trace.at(trace.steps)).places.length, [rowAt, trace]);

  useEffect(() => {
    if (pane.current) follow(pane.current, BUSY);
  }, [row]);

  if (places.length === 0) return <p class="row-note">This program allocates no blocks.</p>;
  return (
    <div class="row">
      <div
        class="row-pane"
        ref={pane}
        tabIndex={0}
        role="group"
        aria-label="Memory, in order of address"
      >
        <ol class="row-places" style={`zoom: ${zoomFor(most, size)}`}>
          {places.map((_, index) => (
            <PlaceFigure key={index} places={places} index={index} />
          ))}
        </ol>
      </div>
      {landing && (
        <p class="row-landing">
          {landing.split("`").map((words, at) => (at % 2 ? <code key={at}>{words}</code> : words))}
        </p>
      )}
      <p class="row-note">One possible layout{isCut && ", shown in part"}.</p>
    </div>
  );
}
