import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { between, headPath, shaftPath } from "./arrow-path.ts";
import type { Arrow } from "./layout/arrows.ts";
import type { Point } from "./layout/metrics.ts";

interface ArrowFigureProps {
  arrow: Arrow;
  step: number;
  /** The id of the object whose references are lit. */
  lit?: number;
}

export function ArrowFigure({ arrow, step, lit }: ArrowFigureProps): JSX.Element {
  const { source, target } = arrow;
  const figure = useRef<SVGGElement>(null);
  const last = useRef({ step, points: arrow.points });
  const [swing, setSwing] = useState<{ to: string; points: Point[] }>();
  const course = shaftPath(arrow.points);

  // Only to the next step or the one before: a jump has no motion to show.
  useLayoutEffect(() => {
    const from = last.current;
    if (!figure.current || Math.abs(step - from.step) !== 1) return undefined;
    // The style sheet gives the time, which is none for a reader who wants less motion.
    const duration = 1000 * parseFloat(getComputedStyle(figure.current).transitionDuration);
    if (!(duration > 0)) return undefined;
    const start = performance.now();
    let frame = 0;
    function draw(): void {
      const time = (performance.now() - start) / duration;
      if (time >= 1) return setSwing(undefined);
      setSwing({ to: course, points: between(from.points, arrow.points, 1 - (1 - time) ** 2) });
      frame = requestAnimationFrame(draw);
    }
    draw();
    return () => {
      cancelAnimationFrame(frame);
      setSwing(undefined);
    };
  }, [course]);
  useLayoutEffect(() => void (last.current = { step, points: arrow.points }));

  const points = swing?.to === course ? swing.points : arrow.points;
  const isDead = source.status !== undefined && source.status !== "running" && !arrow.isNew;
  return (
    <g
      ref={figure}
      class="memory-arrow"
      data-new={arrow.isNew ? "" : undefined}
      data-dangling={target.status === "freed" ? "" : undefined}
      data-faded={isDead ? "" : undefined}
      data-lit={target.kind !== "frame" && target.id === lit ? "" : undefined}
    >
      <path class="memory-shaft" d={shaftPath(points)} />
      <path class="memory-head" d={headPath(points)} />
      <circle cx={points[0].x} cy={points[0].y} r="3" />
    </g>
  );
}
