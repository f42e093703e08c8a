import type { JSX, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Source } from "./types.ts";

export interface LineDrag {
  source: Source;
  /** How far the pointer has gone, as a CSS translation. */
  by: string;
  /** How many of the program's other lines lie above it. Undefined outside the program. */
  index?: number;
}

/** A press that wanders less than this is still a click. */
const SLACK = 6;

function indexAt(program: Element | null, event: PointerEvent): number | undefined {
  const { clientX: x, clientY: y, currentTarget } = event;
  const box = program?.getBoundingClientRect();
  if (!program || !box || x < box.left || x > box.right || y < box.top || y > box.bottom) return;
  return [...program.querySelectorAll("[role=option]")].filter((line) => {
    const { top, height } = line.getBoundingClientRect();
    return line !== currentTarget && top + height / 2 < y;
  }).length;
}

/** Dragging lines into, within and out of the program. A finger drags by the grip, and elsewhere scrolls. */
export function useLineDrag(
  program: RefObject<Element>,
  onClick: (source: Source) => void,
  onDrop: (source: Source, index: number | undefined) => void,
): [drag: LineDrag | undefined, handlersOf: (source: Source) => JSX.DOMAttributes<HTMLElement>] {
  const [drag, setDrag] = useState<LineDrag>();
  const press = useRef<PointerEvent>();
  const hasMoved = useRef(false);

  function end(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  return [
    drag,
    (source) => ({
      onPointerDown(event) {
        hasMoved.current = false;
        if (!event.isPrimary || event.button !== 0) return;
        press.current = event;
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        if (press.current?.pointerId !== event.pointerId) return;
        const [x, y] = [event.pageX - press.current.pageX, event.pageY - press.current.pageY];
        hasMoved.current ||= Math.hypot(x, y) > SLACK;
        if (hasMoved.current)
          setDrag({ source, by: `${x}px ${y}px`, index: indexAt(program.current, event) });
      },
      onPointerUp(event) {
        if (press.current?.pointerId !== event.pointerId) return;
        if (hasMoved.current) onDrop(source, indexAt(program.current, event));
        end();
      },
      onPointerCancel: end,
      onClick(event) {
        // A drag ends with a click on the line where it began. A key's click has no `detail`.
        if (!hasMoved.current || event.detail === 0) onClick(source);
      },
    }),
  ];
}
