/** Time stands still, except that it jumps to each timer as that fires. So a run can be replayed. */
import { apply, construct, replaceMethod, shielded } from "./originals.ts";

type Callback = (...args: unknown[]) => void;

interface Timer {
  due: number;
  repeatsAfter?: number;
  fire(): void;
}

const timers = shielded(new Map<number, Timer>());
let elapsed = 0;
let timerCount = 0;
let startTime = 0;

export function setClock(now: number): void {
  startTime = now;
}

function scheduler(
  repeats: boolean,
): (callback: Callback, delay?: number, ...args: unknown[]) => number {
  return (callback, delay = 0, ...args) => {
    const wait = delay >= 1 ? +delay : 1;
    const fire = (): void => apply(callback, undefined, args);
    timers.set(++timerCount, {
      due: elapsed + wait,
      repeatsAfter: repeats ? wait : undefined,
      fire,
    });
    return timerCount;
  };
}

/** Returns false when no timer is left. */
export function fireNextTimer(): boolean {
  let nextId = 0;
  timers.forEach((timer, id) => {
    if (timer.due < (timers.get(nextId)?.due ?? Infinity)) nextId = id;
  });
  const timer = timers.get(nextId);
  if (!timer) return false;
  elapsed = timer.due;
  if (timer.repeatsAfter) timer.due += timer.repeatsAfter;
  else timers.delete(nextId);
  timer.fire();
  return true;
}

export function clockGlobals(): Record<string, unknown> {
  const RealDate = Date;
  const now = (): number => startTime + elapsed;
  replaceMethod(RealDate, "now", () => now());
  const FixedDate = new Proxy(RealDate, {
    construct: (real, args, derived) =>
      construct(real, args.length > 0 ? args : [now()], derived) as Date,
    apply: () => new RealDate(now()).toString(),
  });
  RealDate.prototype.constructor = FixedDate;
  const clear = (id: number): void => void timers.delete(id);
  return {
    Date: FixedDate,
    performance: { now: () => elapsed },
    setTimeout: scheduler(false),
    setInterval: scheduler(true),
    clearTimeout: clear,
    clearInterval: clear,
  };
}
