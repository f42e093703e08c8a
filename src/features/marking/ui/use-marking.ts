import { useEffect, useState } from "preact/hooks";
import type { Watch } from "./page-runners.ts";

export type Marking<Result> =
  | { stage: "marking"; done: number; total?: number; cancel: () => void }
  | { stage: "done"; result: Result }
  | { stage: "broken"; message: string; retry: () => void };

/** Runs `mark`, if there is one, and afresh whenever one of the `inputs` changes. */
export function useMarking<Result>(
  mark: ((watch: Watch) => Promise<Result>) | undefined,
  inputs: unknown[],
): Marking<Result> | undefined {
  const [marking, setMarking] = useState<Marking<Result>>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!mark) return setMarking(undefined);
    const stopper = new AbortController();
    const { signal } = stopper;
    const show = (next: Marking<Result>): void => void (signal.aborted || setMarking(next));
    const breakOff = (message: string): void => {
      show({ stage: "broken", message, retry: () => setTries(tries + 1) });
      stopper.abort();
    };
    const cancel = (): void => breakOff("Cancelled before the end.");
    const onProgress = (done: number, total?: number): void =>
      show({ stage: "marking", done, total, cancel });
    onProgress(0);
    mark({ signal, onProgress }).then(
      (result) => show({ stage: "done", result }),
      (error: Error) => breakOff(`Nothing was marked. ${error.message}`),
    );
    return () => stopper.abort();
  }, [...inputs, tries]);
  return marking;
}
