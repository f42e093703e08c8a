import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { parentOf } from "../../../trace/insight/heap.ts";
import { edgePath, Edges } from "../../../player/views/explain/Edges.tsx";
import { heapSpots } from "../../../player/views/explain/heap-spots.ts";
import "../../../player/views/explain/trees.css";
import type { Merge } from "../rules/round.ts";
import type { Card } from "./cards.ts";
import { useDrag } from "./use-drag.ts";
import "./board.css";

interface Props {
  cards: Card[];
  isTree: boolean;
  merge?: Merge;
  /** None once the round is over. */
  picksPerMove: number;
  onMove: (picks: number[]) => void;
}

const TREE = { width: 18, height: 1 };
/** On a phone, more cards than this go on two lines. */
const ONE_LINE = 8;

/** The places stay still and take the clicks and keys. The values are drawn over them, and slide. */
export function Board({ cards, isTree, merge, picksPerMove, onMove }: Props): JSX.Element {
  const [held, setHeld] = useState<number>();
  const [cursor, setCursor] = useState(0);
  const root = useRef<HTMLDivElement>(null);
  const { length } = cards;
  const perLine = length > ONE_LINE ? Math.ceil(length / 2) : length;
  const spots = heapSpots(length, TREE);
  useEffect(() => setHeld(undefined), [cards.map(({ value }) => value).join()]);

  const place = (index: number): string =>
    isTree
      ? `left:${(100 * spots[index].x) / TREE.width}%;top:${100 * spots[index].y}%`
      : `--index:${index};--column:${index % perLine};--line:${Math.floor(index / perLine)}`;
  const move = (picks: number[]): void => {
    setHeld(undefined);
    onMove(picks);
  };
  const pick = (index: number): void => {
    if (picksPerMove === 1) move([index]);
    else if (held === undefined) setHeld(picksPerMove === 2 ? index : undefined);
    else if (held === index) setHeld(undefined);
    else move([held, index]);
  };
  const [drag, handlersOf] = useDrag(
    pick,
    picksPerMove === 2 ? (...picks) => move(picks) : undefined,
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") setHeld(undefined);
    const to = {
      ArrowLeft: cursor - 1,
      ArrowRight: cursor + 1,
      ArrowUp: isTree ? parentOf(cursor) : undefined,
      ArrowDown: isTree ? 2 * cursor + 1 : undefined,
      Home: 0,
      End: length - 1,
    }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    root.current?.querySelectorAll("button")[to]?.focus();
  };
  return (
    <div
      ref={root}
      class={isTree ? "board is-tree" : "board is-row"}
      role="toolbar"
      aria-label="The values. Arrow keys move, and Enter picks"
      style={`--count:${length};--per-line:${perLine}`}
      onKeyDown={onKeyDown}
    >
      {isTree && (
        <Edges size={TREE}>
          {spots.slice(1).map((to, at) => (
            <path key={at} d={edgePath(spots[parentOf(at + 1)], to)} />
          ))}
        </Edges>
      )}
      {merge && (
        <>
          <Span part="half" from={merge.lo} to={merge.mid} label="left" />
          <Span part="half" from={merge.mid + 1} to={merge.hi} label="right" />
          <Span part="buffer" from={merge.lo} to={merge.hi} label="buffer" />
        </>
      )}
      {cards.map((card, index) => (
        <button
          key={index}
          type="button"
          class="board-place"
          style={place(index)}
          tabIndex={index === cursor ? 0 : -1}
          aria-label={nameOf(card, index, isTree, merge)}
          aria-pressed={picksPerMove === 2 ? held === index : undefined}
          aria-disabled={picksPerMove === 0}
          data-index={index}
          data-copied={card.copiedTo === undefined ? undefined : card.value}
          onFocus={() => setCursor(index)}
          {...handlersOf(index)}
        />
      ))}
      {cards
        .map((card, index) => ({ ...card, index }))
        .sort((a, b) => a.value - b.value)
        .map(({ value, index, isHidden, isPivot, mark, copiedTo }) => (
          <span
            key={value}
            class="board-card"
            aria-hidden="true"
            style={
              place(copiedTo ?? index) +
              (drag?.from === index ? `;translate:${drag.x}px ${drag.y}px` : "")
            }
            data-mark={(drag?.from ?? held) === index ? "held" : mark}
            data-dragged={drag?.from === index || undefined}
            data-in-buffer={copiedTo !== undefined || undefined}
            data-hidden={isHidden || undefined}
          >
            {!isHidden && value}
            {isPivot && <small>pivot</small>}
          </span>
        ))}
    </div>
  );
}

function Span(props: { part: string; from: number; to: number; label: string }): JSX.Element {
  const { part, from, to, label } = props;
  return (
    <span class={`board-${part}`} aria-hidden="true" style={`--from:${from};--to:${to}`}>
      {label}
    </span>
  );
}

function nameOf(card: Card, index: number, isTree: boolean, merge?: Merge): string {
  const { value, isHidden, isPivot, mark, copiedTo } = card;
  const isMerging = merge && merge.lo <= index && index <= merge.hi;
  return [
    `Index ${index}: ${isHidden ? "face down" : value}`,
    isTree && index > 0 && `child of index ${parentOf(index)}`,
    isPivot && "pivot",
    isMerging && (index <= merge.mid ? "left half" : "right half"),
    copiedTo !== undefined && "in the buffer",
    (mark === "settled" || mark === "found") && mark,
  ]
    .filter(Boolean)
    .join(", ");
}
