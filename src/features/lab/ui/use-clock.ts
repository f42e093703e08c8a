import { useEffect, useRef, useState } from "preact/hooks";

export interface Clock {
  time: number;
  playing: boolean;
  /** Moves to a time and stays there. */
  seek: (time: number) => void;
  toggle: () => void;
}

/** After a spell in a hidden tab, the race goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Counts whole ticks up to `length`, at `rate` a second. It waits while `ready` is false. */
export function useClock(length: number, rate: number, ready: boolean): Clock {
  const [time, setTime] = useState(0);
  const [playing, setPlaying] = useState(false);
  const exact = useRef(0);

  function move(to: number): void {
    exact.current = Math.max(0, Math.min(to, length));
    setTime(Math.floor(exact.current));
  }

  useEffect(() => {
    if (!playing || !ready) return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      const elapsed = Math.min(now - (before ?? now), LONGEST_FRAME_MS);
      before = now;
      move(exact.current + (rate * elapsed) / 1000);
      if (exact.current < length) frame = requestAnimationFrame(tick);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, ready, rate, length]);

  return {
    time,
    playing,
    seek(to) {
      setPlaying(false);
      move(to);
    },
    toggle() {
      if (!playing && time >= length) move(0);
      setPlaying(!playing);
    },
  };
}
