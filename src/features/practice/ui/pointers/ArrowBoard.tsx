import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Prose } from "../../../../player/console/Prose.tsx";
import type { Arrows, Box } from "../../rules/pointers.ts";
import { useDrag } from "../use-drag.ts";

interface Props {
  label: string;
  /** Those declared so far. */
  pointers: string[];
  /** How many there will be. */
  room: number;
  boxes: Box[];
  arrows: Arrows;
  /** The pointers whose arrows the reader has changed, and not yet checked. */
  redrawn: string[];
  /** The boxes to which the last line wrote. */
  changed: string[];
  refused?: string;
  /** Absent once the round is over. */
  onDraw?: (pointer: string, box: string | null) => void;
}

/** The heights at which an arrow starts and ends, as shares of the picture's. They match the CSS. */
const [TAIL, HEAD] = [2.5 / 9.5, 5.75 / 9.5];

const percent = (share: number): string => `${100 * share}%`;

/** Pointers above, and what they can point to below. An arrow is drawn by a drag or by two presses. */
export function ArrowBoard(props: Props): JSX.Element {
  const { label, pointers, boxes, arrows, onDraw } = props;
  const [held, setHeld] = useState<number>();
  const [cursor, setCursor] = useState(0);
  const [note, setNote] = useState("");
  const root = useRef<HTMLDivElement>(null);
  const marker = useId();
  useEffect(() => {
    setHeld(undefined);
    setNote("");
  }, [label]);

  // The buttons are the pointers, then the null button, then the boxes.
  const firstBox = pointers.length + 1;
  const pointerX = (at: number): number => (at + 0.5) / (props.room + 1);
  const boxX = (at: number): number => (at + 0.5) / boxes.length;

  function draw(from: number, to: number): void {
    setHeld(undefined);
    if (from >= pointers.length) return setNote("Start from a pointer.");
    const name = `\`${pointers[from]}\``;
    if (to < pointers.length) return setNote(`${name} can point only to an \`int\`.`);
    const box = boxes[to - firstBox]?.name ?? null;
    setNote(box ? `You drew ${name} to \`${box}\`.` : `You made ${name} null.`);
    onDraw?.(pointers[from], box);
  }

  function pick(index: number): void {
    if (!onDraw) return;
    if (held !== undefined && held !== index) return draw(held, index);
    if (index >= pointers.length) return setNote("Pick a pointer first.");
    setHeld(held === index ? undefined : index);
    setNote(held === index ? "" : `Now pick where \`${pointers[index]}\` points.`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && held !== undefined) pick(held);
    const to = {
      ArrowLeft: cursor - 1,
      ArrowRight: cursor + 1,
      ArrowUp: 0,
      ArrowDown: firstBox,
      Home: 0,
      End: firstBox + boxes.length - 1,
    }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    root.current?.querySelectorAll("button")[to]?.focus();
  }

  const [drag, handlersOf] = useDrag(pick, onDraw && draw);
  const common = (index: number, x: number) => ({
    type: "button" as const,
    style: `left:${percent(x)}`,
    tabIndex: index === cursor ? 0 : -1,
    "aria-disabled": !onDraw,
    onFocus: () => setCursor(index),
    ...handlersOf(index),
  });

  function headOf(at: number): [x: number, y: number] | undefined {
    const { clientWidth = 1, clientHeight = 1 } = root.current ?? {};
    if (drag?.from === at)
      return [pointerX(at) + drag.x / clientWidth, TAIL + drag.y / clientHeight];
    const box = boxes.findIndex(({ name }) => name === arrows[pointers[at]]);
    // Arrows to one box land side by side.
    return box < 0 ? undefined : [boxX(box) + (pointerX(at) - boxX(box)) * 0.06, HEAD];
  }

  return (
    <div class="pointer-picture">
      <div
        ref={root}
        class="pointer-board"
        role="toolbar"
        aria-label={`${label} Arrow keys move, and Enter picks`}
        style={`--boxes:${boxes.length}`}
        onKeyDown={onKeyDown}
      >
        {pointers.map((name, at) => (
          <button
            key={name}
            class="pointer-box is-pointer"
            aria-label={`Pointer ${name}, ${arrowInWords(arrows[name])}`}
            aria-pressed={held === at}
            data-name={name}
            data-refused={props.refused === name || undefined}
            {...common(at, pointerX(at))}
          >
            {arrows[name] === undefined ? "?" : arrows[name] === null && "nullptr"}
          </button>
        ))}
        <button class="pointer-null" {...common(pointers.length, pointerX(props.room))}>
          Make it null
        </button>
        {boxes.map(({ name, value, array }, at) => (
          <button
            key={name}
            class="pointer-box"
            aria-label={`${name}, which holds ${value}`}
            data-name={name}
            data-element={array && ""}
            data-changed={props.changed.includes(name) || undefined}
            {...common(firstBox + at, boxX(at))}
          >
            {value}
          </button>
        ))}
        <svg aria-hidden="true">
          <marker
            id={marker}
            viewBox="0 0 8 8"
            refX="7"
            refY="4"
            markerWidth="5"
            markerHeight="5"
            orient="auto"
          >
            <path d="M0 0 8 4 0 8z" />
          </marker>
          {pointers.map((name, at) => {
            const head = headOf(at);
            const [x, y] = [pointerX(at), TAIL].map(percent);
            const isDraft = drag?.from === at || props.redrawn.includes(name);
            return (
              head && (
                <g key={name} data-draft={isDraft || undefined}>
                  <circle cx={x} cy={y} r="4" />
                  <line
                    x1={x}
                    y1={y}
                    x2={percent(head[0])}
                    y2={percent(head[1])}
                    marker-end={`url(#${marker})`}
                  />
                </g>
              )
            );
          })}
        </svg>
      </div>
      <p class="pointer-note" aria-live="polite">
        {onDraw && <Prose text={note || "Pick a pointer and then a box, or drag."} />}
      </p>
    </div>
  );
}

function arrowInWords(box: string | null | undefined): string {
  if (box === undefined) return "no arrow yet";
  return box === null ? "null" : `points to ${box}`;
}
