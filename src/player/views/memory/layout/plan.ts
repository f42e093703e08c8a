/**
 * A trace knows its own future, so the heap is laid out once for the whole run and nothing has to
 * move. A run too long for that is outlined from samples, which fixes the places of long-lived
 * objects, and the rest are fitted in one window of steps at a time. Either way the scene depends
 * on the step alone, never on how the reader got there.
 */
import type { Trace } from "../../../../trace/trace.ts";
import { ledgerOf } from "../../../../trace/ledger.ts";
import type { Detail, Snapshot } from "../model/snapshot.ts";
import { LINGER, takeSnapshot } from "../model/take-snapshot.ts";
import { arrange, type Arrangement } from "./arrange.ts";
import { buildScene, type Scene } from "./scene.ts";

export const WIDTHS = { narrow: 360, wide: 584, full: 880 };
export type Breadth = keyof typeof WIDTHS;

export interface Settings {
  breadth: Breadth;
  addresses: boolean;
  /** Folds later. */
  more: boolean;
}

const SHORT_RUN = 500;
const SAMPLES = 48;
const WINDOW = 16;
/** Less of each will do for a run so long that it is sought in more than it is stepped through. */
const LONG_RUN = 20_000;
const LEAKS_KEPT = 6;

function detailFor({ breadth, addresses, more }: Settings, steps: number): Detail {
  const narrow = breadth === "narrow";
  if (more) return { frames: 16, objects: 72, items: 100, rows: 32, characters: 24, addresses };
  return {
    frames: narrow ? 4 : 6,
    objects: steps < LONG_RUN ? 24 : 12,
    items: 16,
    rows: 10,
    characters: narrow ? 10 : 14,
    addresses,
  };
}

/** Such a program's top level is no more than a home for globals. */
function startsInMain(trace: Trace): boolean {
  return trace.steps > 0 && trace.at(1).stack[1]?.name === "main" && !trace.outcome?.call;
}

/** Leaves out the objects that just one sample saw: they are no guide to any other step. */
function lasting(samples: Snapshot[]): Snapshot[] {
  const seen = new Map<number, number>();
  for (const { id } of samples.flatMap((sample) => sample.objects))
    seen.set(id, (seen.get(id) ?? 0) + 1);
  return samples.map((sample) => ({
    ...sample,
    objects: sample.objects.filter(({ id }) => seen.get(id) !== 1),
  }));
}

/** Returns the scene at any step. A run that is still growing is outlined from what it has so far. */
export function plan(trace: Trace, settings: Settings): (step: number) => Scene {
  const last = trace.steps;
  const detail = { ...detailFor(settings, last), skipsTopLevel: startsInMain(trace) };
  const width = WIDTHS[settings.breadth];
  const audit = ledgerOf(trace).audit?.result;

  function snapshotAt(step: number, previous?: Snapshot): Snapshot {
    const leaked = audit?.leaks.slice(0, Math.min(LEAKS_KEPT, audit.leaked.at(step).blocks)) ?? [];
    return takeSnapshot(trace.at(step), detail, { previous, leaked });
  }

  const length = trace.outcome ? last : Infinity;
  const isShort = length < SHORT_RUN;
  const thrift = length < LONG_RUN ? 1 : 2;
  const span = isShort ? SHORT_RUN : WINDOW / thrift;
  const samples = SAMPLES / (trace.outcome ? thrift ** 2 : 16);
  const sample = (_: unknown, index: number): Snapshot =>
    snapshotAt(Math.round((index * last) / (samples - 1)));
  const outline = isShort
    ? undefined
    : arrange(lasting(Array.from({ length: samples }, sample)), width);
  let window: { start: number; snapshots: Snapshot[]; arrangement: Arrangement } | undefined;

  return (step) => {
    const start = step - (step % span);
    if (window?.start !== start || step >= start + window.snapshots.length) {
      const snapshots: Snapshot[] = [];
      let previous: Snapshot | undefined;
      for (let at = Math.max(0, start - LINGER); at < start + span && at <= trace.steps; at++) {
        previous = snapshotAt(at, previous);
        if (at >= start) snapshots.push(previous);
      }
      window = {
        start,
        snapshots,
        arrangement: arrange(snapshots, width, { outline, isWhole: isShort }),
      };
    }
    return buildScene(window.snapshots[step - start], window.arrangement);
  };
}
