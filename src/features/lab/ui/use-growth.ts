import { useLayoutEffect, useState } from "preact/hooks";
import { isComplete, measureGrowth, SIZES, type Growth } from "../rules/growth.ts";
import type { Program } from "../rules/sorts.ts";
import type { Shape } from "../../../trace/inputs.ts";
import { startWork } from "./start-work.ts";

export interface Measuring {
  growths: Growth[];
  status: "measuring" | "stopped" | "complete";
  /** From 0 to 1. */
  progress: number;
  error: string;
  /** Stops measuring, or goes on with it. */
  toggle: () => void;
}

/** Measures whatever is missing for these sorts. `built` holds figures for the first ones asked. */
export function useGrowth(sorts: Program[], shape: Shape, built: Growth[]): Measuring {
  const keyOf = ({ source, entry }: Program): string => JSON.stringify([shape, source, entry]);
  const [known, setKnown] = useState(
    () => new Map(built.map((growth, index) => [keyOf(sorts[index]), growth])),
  );
  // Stop holds only for what was being measured: asking for something else starts again.
  const [stoppedOn, setStoppedOn] = useState<{ sorts: Program[]; shape: Shape }>();
  const [error, setError] = useState("");
  const isStopped = stoppedOn?.sorts === sorts && stoppedOn.shape === shape;
  const growths = sorts.map((sort) => known.get(keyOf(sort)) ?? { points: [] });

  useLayoutEffect(() => {
    if (isStopped) return;
    setError("");
    return startWork(
      async (run) => {
        for (const [index, sort] of sorts.entries()) {
          await measureGrowth(run, sort, shape, growths[index], (growth) =>
            setKnown((before) => new Map(before).set(keyOf(sort), growth)),
          );
        }
      },
      (message) => {
        setError(message);
        setStoppedOn({ sorts, shape });
      },
    );
  }, [sorts, shape, isStopped]);

  const shares = growths.map((growth) =>
    growth.failure ? 1 : growth.points.length / SIZES.length,
  );
  const unfinished = isStopped ? "stopped" : "measuring";
  return {
    growths,
    status: growths.every(isComplete) ? "complete" : unfinished,
    progress: shares.reduce((sum, share) => sum + share / shares.length, 0),
    error,
    toggle: () => setStoppedOn(isStopped ? undefined : { sorts, shape }),
  };
}
