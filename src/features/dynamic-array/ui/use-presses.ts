import { useEffect, useRef, useState } from "preact/hooks";
import type { Trace } from "../../../trace/trace.ts";
import type { Moment } from "../rules/moments.ts";

interface Presses {
  moment: Moment;
  /** False while the moments of a press are still being shown. */
  settled: boolean;
  trace?: Trace;
  error?: string;
  press(line: string): void;
  refuse(error: string): void;
  reset(): void;
}

/** A long resize goes faster, so that no press takes much more than this to watch. */
const LONGEST = 5000;
const PAUSE = 750;

/** Runs presses one after another, however fast they come, and plays what each did. */
export function usePresses(opening: string[], first: Moment): Presses {
  const lines = useRef(opening);
  const queue = useRef(Promise.resolve());
  const [shown, setShown] = useState({ moments: [first], index: 0 });
  const [last, setLast] = useState<{ trace?: Trace; error?: string }>({});
  const settled = shown.index === shown.moments.length - 1;

  useEffect(() => {
    if (settled) return;
    const pause = Math.min(PAUSE, LONGEST / shown.moments.length);
    const timer = setTimeout(
      () => setShown((now) => (now === shown ? { ...now, index: now.index + 1 } : now)),
      pause,
    );
    return () => clearTimeout(timer);
  }, [shown, settled]);

  async function run(line: string): Promise<void> {
    const { runPress } = await import("./run-press.ts");
    const result = await runPress([...lines.current, line]);
    setLast(result);
    if ("error" in result) return;
    lines.current = [...lines.current, line];
    setShown({ moments: result.moments, index: 0 });
  }

  const refuse = (error: string): void => setLast(({ trace }) => ({ trace, error }));
  function enqueue(work: () => void | Promise<void>): void {
    queue.current = queue.current
      .then(work)
      .catch(() => refuse("The code could not be run. Check your connection and reload the page."));
  }

  return {
    ...last,
    moment: shown.moments[shown.index],
    settled,
    refuse,
    press: (line) => enqueue(() => run(line)),
    reset: () =>
      enqueue(() => {
        lines.current = opening;
        setShown({ moments: [first], index: 0 });
        setLast({});
      }),
  };
}
