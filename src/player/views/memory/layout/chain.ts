import type { Extent } from "./analysis.ts";
import { linkForm } from "./form.ts";
import { GAP, UNIT, largest } from "./metrics.ts";
import { roomFor } from "./node-labels.ts";
import { coexist, linkedTo, type Placement, type Structure } from "./placement.ts";

/** A chain much longer than this takes the places of its dead nodes again, as a queue needs to. */
const LONG_CHAIN = 12;
/** Far enough to the left to clear the link that passes a node by. */
const SIDESTEP = 4 * UNIT;

/**
 * For each node, the steps at which it is not part of the list: before its first link either way,
 * and while a link passes it by. In between, a list may be in pieces, as when it is being reversed.
 */
function stepsAside(nodes: Extent[], { forest, history }: Structure): Set<number>[] {
  const seats = new Map(nodes.map(({ id }, seat) => [id, seat]));
  const links = nodes.map(({ id }) => forest.linksOf(id)[0]);
  const aside = nodes.map(() => new Set<number>());
  const everLinked = new Set<number>();
  for (const { step, objects } of history) {
    const next = new Map<number, number | undefined>();
    for (const { id, cells } of objects) {
      const seat = seats.get(id);
      if (seat !== undefined) next.set(seat, seats.get(cells[links[seat]]?.target ?? 0));
    }
    const pairs = [...next].flatMap(([from, to]) => (to === undefined ? [] : [{ from, to }]));
    for (const { from, to } of pairs) everLinked.add(from).add(to);
    // The first node of all has nothing to be linked to.
    if (next.size === 1) everLinked.add([...next.keys()][0]);
    for (const seat of next.keys()) {
      const isPassed = pairs.some(({ from, to }) => from < seat && seat < to);
      if (isPassed || !everLinked.has(seat)) aside[seat].add(step);
    }
    if ([...next.keys()].every((seat) => aside[seat].has(step))) {
      const [oldest] = [...next.keys()].sort((a, b) => nodes[a].id - nodes[b].id);
      aside[oldest]?.delete(step);
    }
  }
  return aside;
}

/** Left to right and wrapped like text, or straight down where a row would hold under three. */
export function chain(head: Extent, room: number, structure: Structure): Placement[] {
  const nodes = [head];
  for (const node of nodes) {
    const [next] = linkedTo(node.id, structure);
    if (next) nodes.push(next.extent);
  }
  const pitch = largest(nodes.map((node) => linkForm(node, false).width)) + GAP;
  const fitting = Math.floor((room + GAP) / pitch);
  const runsDown = fitting < Math.min(3, nodes.length);
  const across = runsDown ? 1 : fitting;
  const forms = nodes.map((node) => linkForm(node, runsDown));
  const tallest = largest(forms.map((form) => form.height));

  const steps = stepsAside(nodes, structure);
  const hasAside = steps.some(({ size }) => size > 0);
  const labels = roomFor(structure.labels, Math.min(...forms.map(({ width }) => width)), runsDown);
  const sidestep = runsDown ? { x: -SIDESTEP, y: 0 } : { x: 0, y: tallest + Math.max(GAP, labels) };
  const left = runsDown ? labels + (hasAside ? SIDESTEP : 0) : 0;
  const top = runsDown ? 0 : labels;
  const below = hasAside ? sidestep.y : 0;
  const drop = top + tallest + below + (runsDown ? GAP : GAP + 2 * UNIT);

  const busiest = largest(
    nodes.map(({ from }) => nodes.filter((n) => n.from <= from && from <= n.to).length),
  );
  const enough = Math.max(LONG_CHAIN, busiest);
  const lap = nodes.length > 2 * enough ? enough : Infinity;
  const seats: Extent[][] = [];
  let seat = -1;
  return nodes.map((extent, index) => {
    seat = (seat + 1) % lap;
    while (seats[seat]?.some((other) => coexist(other, extent))) seat++;
    (seats[seat] ??= []).push(extent);
    const { width, height } = forms[index];
    const needed = steps[index].size > 0 ? below : 0;
    return {
      extent,
      form: {
        ...forms[index],
        body: { x: left, y: top, width, height },
        width: left + width,
        height: top + height + needed,
      },
      x: (seat % across) * pitch,
      y: Math.floor(seat / across) * drop,
      runsDown,
      aside: { ...sidestep, steps: steps[index] },
    };
  });
}
