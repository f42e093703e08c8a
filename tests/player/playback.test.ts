import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "../../src/player/playback.ts";
import { milestonesOf } from "../../src/trace/milestones/milestones.ts";
import type { Trace } from "../../src/trace/trace.ts";
import { algorithm, traceOf } from "../trace/traces.ts";

let trace: Trace;
let other: Trace;

beforeAll(async () => {
  trace = await traceOf(algorithm("bubble-sort"), [3, 1, 2]);
  other = await traceOf(algorithm("bubble-sort"), [2, 1]);
});
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function marked(run: Trace): Playback {
  const playback = new Playback(run);
  playback.mark(run, milestonesOf(run)?.finish() ?? []);
  return playback;
}

function stepsSeen(playback: Playback): number[] {
  const seen: number[] = [];
  playback.step.subscribe((step) => seen.push(step));
  return seen;
}

test("Play, restart, Play makes exactly one run", () => {
  const playback = new Playback(trace);
  playback.play();
  playback.play();
  vi.advanceTimersByTime(1200);
  playback.seek(0);
  playback.play();
  expect(vi.getTimerCount()).toBe(1);
  const seen = stepsSeen(playback);
  vi.runAllTimers();
  expect(seen).toEqual(Array.from({ length: trace.steps + 1 }, (_, step) => step));
  expect(playback.playing.value).toBe(false);
});

test("a new trace during play starts at rest", () => {
  const playback = new Playback(trace);
  playback.play();
  vi.advanceTimersByTime(1200);
  playback.show(other);
  expect([playback.step.value, playback.playing.value, vi.getTimerCount()]).toEqual([0, false, 0]);
  expect(playback.lastStep.value).toBe(other.steps);
});

test("Play at the end starts again, and no speed overshoots", () => {
  const playback = new Playback(trace, "end");
  playback.speed.value = "fastest";
  const seen = stepsSeen(playback);
  playback.play();
  vi.runAllTimers();
  expect(seen).toEqual([trace.steps, 0, trace.steps]);
});

test("moves by event, and to either end when none is left", () => {
  const playback = new Playback(trace);
  playback.stride.value = "compare";
  const counts = [1, 2, 3].map(() => {
    playback.move(1);
    return trace.countsAt(playback.step.value).comparisons;
  });
  expect(counts).toEqual([1, 2, 3]);
  playback.move(1);
  expect(playback.step.value).toBe(trace.steps);
  playback.stride.value = "write";
  for (let moves = 0; moves < 3; moves++) playback.move(-1);
  expect(playback.step.value).toBe(0);
});

test("runs to a line, going round to its first turn", () => {
  const playback = new Playback(trace, "end");
  expect(playback.runTo({ file: "main.ts", line: 2 })).toBe(true);
  expect(playback.step.value).toBe(2);
  expect(playback.runTo({ file: "main.ts", line: 11 })).toBe(false);
  expect(playback.step.value).toBe(2);
});

test("moves asked for while a trace is on its way are made on that trace, or dropped", () => {
  const playback = new Playback(trace);
  playback.wait();
  playback.move(1);
  playback.play();
  vi.advanceTimersByTime(5000);
  expect(playback.step.value).toBe(0);
  playback.show(other);
  playback.resume();
  expect([playback.step.value, playback.playing.value]).toEqual([1, true]);

  playback.seek(0);
  playback.wait();
  playback.play();
  playback.resume(false);
  expect(playback.playing.value).toBe(false);
});

test("merge sort of eight reads in seven presses, each told as a merge", async () => {
  const playback = marked(await traceOf(algorithm("merge-sort"), [5, 8, 2, 7, 4, 3, 6, 1]));
  const reached = Array.from({ length: 7 }, () => {
    playback.move(1, "milestone");
    return playback.reached.value?.number;
  });
  expect(reached).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(playback.step.value).toBe(playback.lastStep.value);
  playback.move(-1, "milestone");
  expect(playback.reached.value?.number).toBe(6);
  playback.move(-1);
  playback.move(1);
  expect(playback.reached.value).toBeUndefined();
});

test("a question holds a move by milestone", () => {
  const playback = marked(trace);
  playback.barrier = { step: 5, onHeld: () => {} };
  playback.move(1, "milestone");
  expect([playback.step.value, playback.reached.value]).toEqual([5, undefined]);
});

test("Play stays longest on a pass's end, then on a swap, and least on a loop's header", () => {
  const playback = marked(trace);
  const stays = new Map<string, number>();
  playback.play();
  vi.advanceTimersToNextTimer();
  while (playback.playing.value) {
    const what = playback.reached.value?.kind ?? `line ${trace.at(playback.step.value).line}`;
    const arrived = Date.now();
    vi.advanceTimersToNextTimer();
    stays.set(what, Date.now() - arrived);
  }
  expect(["pass", "line 7", "line 5"].map((what) => stays.get(what))).toEqual([2000, 600, 150]);
});

test("a move by milestone waits for a new run's to be found", () => {
  const playback = marked(other);
  playback.show(trace);
  playback.move(1, "milestone");
  expect(playback.step.value).toBe(0);
  playback.mark(trace, milestonesOf(trace)?.finish() ?? []);
  expect(playback.reached.value).toMatchObject({ kind: "pass", number: 1 });
});
