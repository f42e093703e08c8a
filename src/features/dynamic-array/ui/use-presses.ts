import { useEffect, useRef, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Moment } from "../rules/moments.ts";
import type { Press } from "../rules/presses.ts";

interface Presses {
  moment: Moment;
  /** False while the moments of a press are still being shown. */
  settled: boolean;
  trace?: Trace;
  error?: string;
  press(press: Press): void;
  refuse(error: string): void;
  reset(): void;
}

/** A long resize goes faster, so that no press takes much more than this to watch. */
const LONGEST = 5000;
const PAUSE = 750;

/** Runs presses one after another, however fast they come, and plays what each did. */
export function usePresses(opening: string[], first: Moment, language: LanguageName): Presses {
  const start = { lines: opening, last: first };
  const history = useRef(start);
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

  async function run(press: Press): Promise<void> {
    const [{ runPress }, { workerRunner }] = await Promise.all([
      import("../rules/run-press.ts"),
      import("../../../player/runner.ts"),
    ]);
    const result = await runPress(workerRunner(), language, history.current, press);
    setLast(result);
    if ("error" in result) return;
    const [last] = result.moments.slice(-1);
    history.current = { lines: [...history.current.lines, press.line], last };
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
    press: (press) => enqueue(() => run(press)),
    reset: () =>
      enqueue(() => {
        history.current = start;
        setShown({ moments: [first], index: 0 });
        setLast({});
      }),
  };
}
