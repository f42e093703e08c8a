import type { State } from "../../../../trace/state.ts";
import { cellMaker } from "./cells.ts";
import { frameBoxes } from "./frames.ts";
import { markSpareSlots, objectBox } from "./objects.ts";
import { connect } from "./pointers.ts";
import { allCells, type Box, type Detail, type Snapshot } from "./snapshot.ts";

/** For how many steps garbage, or a freed block that nothing refers to, stays in the picture. */
export const LINGER = 3;

export interface Remains {
  /** The snapshot of the step before, if it is known. */
  previous?: Snapshot;
  /** Leaked blocks, which stay to the end because nothing will ever collect them. */
  leaked: number[];
}

/** Walks out from the stack, nearest objects first, until the detail's budget is spent. */
export function takeSnapshot(state: State, detail: Detail, remains: Remains): Snapshot {
  const cell = cellMaker(state, detail);
  const frames = frameBoxes(state, cell, detail);
  const boxes = new Map<number, Box>();
  const budget = { objects: detail.objects };

  const targetsOf = (box: Box): number[] =>
    allCells(box.cells).flatMap((each) => each.target ?? []);
  function gather(queue: number[]): void {
    for (const id of queue) {
      if (boxes.has(id) || boxes.size >= budget.objects) continue;
      const box = objectBox(state, id, cell, detail);
      boxes.set(id, box);
      queue.push(...targetsOf(box));
    }
  }

  gather(frames.toReversed().flatMap(targetsOf));
  const isWhole = boxes.size < budget.objects && ![...frames, ...boxes.values()].some(isFolded);
  budget.objects += remains.leaked.length;
  gather([...remains.leaked]);

  const justMade = state.events.slice(0, 50).flatMap((event) => {
    return event.kind === "alloc" || event.kind === "free" ? [event.object] : [];
  });
  const earlier = remains.previous?.objects.map((box) => box.id) ?? [];
  for (const id of [...justMade, ...earlier]) {
    const { life, layout } = state.object(id);
    const { freedAt, lostAt } = life;
    // A temporary is drawn only while something points to it.
    if (layout && !layout.allocator) continue;
    const goneAt = lostAt ?? freedAt ?? Infinity;
    // Alive yet out of sight: a value on its way to a variable, unless a fold hides its holder.
    if (goneAt > state.step ? isWhole : state.step < goneAt + LINGER) gather([id]);
  }

  // A result that is used and dropped within this step is not garbage while it is shown returning.
  const returned = frames.at(-1)?.cells.find(({ key }) => key === "return")?.target;
  const kept = new Set([returned]);
  for (const id of kept) {
    const box = boxes.get(id ?? -1);
    if (box?.status !== "garbage") continue;
    box.status = undefined;
    for (const target of targetsOf(box)) kept.add(target);
  }

  const all = [...frames, ...boxes.values()];
  for (const box of all) {
    markSpareSlots(box, boxes);
    for (const each of allCells(box.cells)) {
      if (each.inner) markSpareSlots(each.inner, boxes);
      if (each.target === undefined || each.at || boxes.has(each.target)) continue;
      Object.assign(each, { kind: "cut", text: each.text || "→…", target: undefined });
    }
  }
  connect(state, all, detail);
  return { step: state.step, frames, objects: [...boxes.values()], folded: all.some(isFolded) };
}

function isFolded(box: Box): boolean {
  return (
    box.status === "folded" ||
    allCells(box.cells).some(({ kind }) => kind === "fold" || kind === "cut")
  );
}
