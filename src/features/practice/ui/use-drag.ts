import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

export interface Drag {
  from: number;
  /** How far the pointer has gone, in pixels. */
  x: number;
  y: number;
}

/** A press that wanders less than this is still a click. */
const SLACK = 6;

/** The place nearest to the pointer, so that a drop in the gap between two cards is not lost. */
function placeAt({ clientX, clientY, currentTarget }: PointerEvent): number | undefined {
  const places = (currentTarget as Element).parentElement?.querySelectorAll("button") ?? [];
  const distances = [...places].map((place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return Math.hypot((clientX - x) / width - 0.5, (clientY - y) / height - 0.5);
  });
  const least = Math.min(...distances);
  return least < 1 ? distances.indexOf(least) : undefined;
}

/**
 * Dragging and clicking among sibling buttons, by mouse, pen or finger. A finger's events all go
 * to the button where it came down, so the drop is found by position.
 */
export function useDrag(
  onClick: (index: number) => void,
  onDrop?: (from: number, to: number) => void,
): [drag: Drag | undefined, handlersOf: (index: number) => JSX.DOMAttributes<HTMLButtonElement>] {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<PointerEvent>();
  const wasDragged = useRef(false);

  function end(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  return [
    drag,
    (from) => ({
      onPointerDown(event) {
        wasDragged.current = false;
        if (!onDrop || !event.isPrimary || event.button !== 0) return;
        press.current = event;
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        if (press.current?.pointerId !== event.pointerId) return;
        const [x, y] = [event.pageX - press.current.pageX, event.pageY - press.current.pageY];
        if (drag || Math.hypot(x, y) > SLACK) setDrag({ from, x, y });
      },
      onPointerUp(event) {
        if (press.current?.pointerId !== event.pointerId) return;
        end();
        const to = placeAt(event);
        wasDragged.current = to !== from;
        if (to !== undefined && to !== from) onDrop?.(from, to);
      },
      onPointerCancel: end,
      onClick(event) {
        // A drag ends with a click on the place where it began. A key's click has no `detail`.
        if (!wasDragged.current || event.detail === 0) onClick(from);
      },
    }),
  ];
}
