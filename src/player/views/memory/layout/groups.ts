import type { Forest } from "./forest.ts";
import { forkForm, linkForm, stripForm, tableForm, type Form } from "./form.ts";
import { GAP, UNIT, largest, snap, type Point } from "./metrics.ts";
import type { Extent } from "./analysis.ts";

/** An object with a form and a position: within its group at first, and then in the picture. */
export interface Placement extends Point {
  extent: Extent;
  form: Form;
}

export interface Structure {
  forest: Forest;
  /** The objects that have no place yet. */
  waiting: Map<number, Extent>;
}

/** A chain much longer than this takes the places of its dead nodes again, as a queue needs to. */
const LONG_CHAIN = 12;

export const widthOf = (group: Placement[]): number =>
  largest(group.map(({ x, form }) => x + form.width));
export const heightOf = (group: Placement[]): number =>
  largest(group.map(({ y, form }) => y + form.height));
export const coexist = (a: Extent, b: Extent): boolean => a.from <= b.to && b.from <= a.to;

function linkedTo(id: number, { forest, waiting }: Structure): { extent: Extent; link: number }[] {
  const links = forest.linksOf(id);
  return forest.childrenOf(id).flatMap(({ child, position }) => {
    const extent = waiting.get(child);
    const alike = links.includes(position) && forest.linksOf(child).length === links.length;
    return extent && alike ? [{ extent, link: links.indexOf(position) }] : [];
  });
}

/** Left to right and wrapped like text, or straight down where a row would hold under three. */
function chain(head: Extent, room: number, structure: Structure): Placement[] {
  const nodes = [head];
  for (const node of nodes) {
    const [next] = linkedTo(node.id, structure);
    if (next) nodes.push(next.extent);
  }
  const pitch = largest(nodes.map((node) => linkForm(node, false).width)) + GAP;
  const fitting = Math.floor((room + GAP) / pitch);
  const across = fitting >= Math.min(3, nodes.length) ? fitting : 1;
  const forms = nodes.map((node) => linkForm(node, across === 1));
  const drop = largest(forms.map((form) => form.height)) + (across > 1 ? GAP + 2 * UNIT : GAP);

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
    return {
      extent,
      form: forms[index],
      x: (seat % across) * pitch,
      y: Math.floor(seat / across) * drop,
    };
  });
}

/** Top down, each subtree pushed as close to its neighbour as their outlines allow. */
function tree(root: Extent, structure: Structure): Placement[] {
  const links = structure.forest.linksOf(root.id);
  const form = forkForm(root, links);
  const children = linkedTo(root.id, structure);
  const below: Placement[] = [];
  const tops: number[] = [];
  for (const { extent } of children) {
    const subtree = tree(extent, structure);
    const clearances = subtree.flatMap((node) =>
      below
        .filter(
          (left) =>
            left.y < node.y + node.form.height + UNIT && node.y < left.y + left.form.height + UNIT,
        )
        .map((left) => left.x + left.form.width + 2 * UNIT - node.x),
    );
    const shift = below.length > 0 ? Math.max(...clearances) : 0;
    tops.push(subtree[0].x + shift);
    below.push(...subtree.map((node) => ({ ...node, x: node.x + shift })));
  }
  // An only child still hangs to its own side.
  const lean = children.length === 1 ? children[0].link / (links.length - 1) - 0.5 : 0;
  const x = snap(((tops[0] ?? 0) + (tops.at(-1) ?? 0)) / 2 - lean * form.width);
  const nodes = [
    { extent: root, form, x, y: 0 },
    ...below.map((node) => ({ ...node, y: node.y + form.height + GAP })),
  ];
  const left = Math.min(...nodes.map((node) => node.x));
  return nodes.map((node) => ({ ...node, x: node.x - left }));
}

/** Widens cells to match those of its siblings, so that rows read as a table. */
function alignedWith(siblings: Extent[], extent: Extent): Extent {
  const alike = siblings.filter(({ title }) => title === extent.title);
  const columns = extent.columns.map((column, index) => {
    return { ...column, width: largest(alike.map((other) => other.columns[index]?.width ?? 0)) };
  });
  return { ...extent, columns };
}

/** An array or `Map` of objects, its rows made as tall as they are so that each arrow runs straight. */
function shelves(list: Extent, room: number, structure: Structure): Placement[] | undefined {
  const edges = structure.forest.childrenOf(list.id);
  const firsts = edges.filter((edge, index) => edge.position !== edges[index - 1]?.position);
  const { shared, originalOf } = structure.forest;
  // One copy faces the rows from their far side. Any other arrows need lanes on this one.
  const isFaced = [...originalOf.values()].filter((id) => id === list.id).length === 1;
  const lanes = isFaced ? 0 : Math.min(4, firsts.filter(({ child }) => shared.has(child)).length);
  const x = tableForm(list).width + GAP + 2 * lanes * UNIT;
  const siblings = firsts.flatMap(({ child }) => structure.waiting.get(child) ?? []);
  const rows = firsts.flatMap(({ child, position }) => {
    const extent = structure.waiting.get(child);
    return extent
      ? [{ position, group: groupOf(alignedWith(siblings, extent), room - x, structure) }]
      : [];
  });
  const tallest = largest(rows.map((row) => heightOf(row.group)));
  if (rows.length < 2 || rows.length < list.columns.length / 2 || tallest > 96) return undefined;
  const form = tableForm(list, tallest + UNIT);
  const shelved = rows.flatMap(({ position, group }) =>
    group.map((node) => ({ ...node, x: node.x + x, y: node.y + form.cellRects[position].y })),
  );
  return [{ extent: list, form, x: 0, y: 0 }, ...shelved];
}

/** An object, with those that make one figure with it, fitted to `room` as far as they can be. */
export function groupOf(extent: Extent, room: number, structure: Structure): Placement[] {
  const alone = (form: Form): Placement[] => [{ extent, form, x: 0, y: 0 }];
  if (extent.kind === "list") {
    if (!extent.columns.some((column) => column.pointer)) return alone(stripForm(extent, room));
    return shelves(extent, room, structure) ?? alone(tableForm(extent));
  }
  const links = structure.forest.linksOf(extent.id).length;
  const shelved = extent.title === "Map" ? shelves(extent, room, structure) : undefined;
  if (links === 0) return shelved ?? alone(tableForm(extent));
  return links === 1 ? chain(extent, room, structure) : tree(extent, structure);
}
