import type { Extent } from "./analysis.ts";
import { chain } from "./chain.ts";
import { forkForm, stripForm, tableForm, type Form } from "./form.ts";
import { GAP, UNIT, largest, snap } from "./metrics.ts";
import { heightOf, linkedTo, type Placement, type Structure } from "./placement.ts";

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
    if (extent.nested) return alone(tableForm(extent));
    if (!extent.columns.some((column) => column.pointer)) return alone(stripForm(extent, room));
    return shelves(extent, room, structure) ?? alone(tableForm(extent));
  }
  const links = structure.forest.linksOf(extent.id).length;
  const shelved = extent.title === "Map" ? shelves(extent, room, structure) : undefined;
  if (links === 0) return shelved ?? alone(tableForm(extent));
  return links === 1 ? chain(extent, room, structure) : tree(extent, structure);
}
