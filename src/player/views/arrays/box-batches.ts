/** Boxes that look alike, as one outline and a few texts. The measures are those of items.css. */
import { gather, lookOf, type Look } from "./batches.ts";
import { LETTER } from "./lanes.ts";
import type { PlacedItem } from "./layout.ts";
import { ADVANCE, Lettering } from "./lettering.ts";
import { units } from "./measures.ts";

const PIXEL = 1 / 16;
/** Other letters may be wider, or join up with their neighbours. */
const ONE_WIDTH = /^[ -~]*$/;

export interface BoxBatch {
  look: Look;
  path: string;
  /** Lines that go with the look, and those under digits. */
  marks: string;
  underlines: string;
  labels: Lettering;
  digits: Lettering;
  tags: Lettering;
}

export function boxBatches(
  items: PlacedItem[],
  moving: Set<number>,
): { batches: BoxBatch[]; apart: PlacedItem[] } {
  const kindOf = ({ bar, label, lettering, width, height, letters }: PlacedItem): string =>
    !bar && lettering === "across" && ONE_WIDTH.test(label)
      ? `${units(width)} ${units(height)} ${units(letters)}`
      : "";
  const { groups, apart } = gather(items, moving, kindOf);
  return { batches: groups.map(batchOf), apart };
}

function batchOf(boxes: PlacedItem[]): BoxBatch {
  const [first] = boxes;
  const gap = Math.min(0.3125, first.width * 0.14);
  const [width, height] = [first.width - gap, first.height];
  const radius = Math.min(0.375, first.width * 0.15);
  const size = Math.min(LETTER, (first.width - 2 * gap) / first.letters) / ADVANCE;
  const [labels, digits, tags] = [size, size, size * 0.75].map((each) => new Lettering(each));
  const batch = { look: lookOf(first), path: "", marks: "", underlines: "", labels, digits, tags };

  const edge = roundedBox(width, height, radius, PIXEL / 2);
  const mark = markOf(first, width, height, radius);
  for (const { x, y, label, tag = "", digit = Infinity } of boxes) {
    const corner = `M${units(x - width / 2)} ${units(y)}`;
    batch.path += corner + edge;
    if (mark) batch.marks += corner + mark;

    const middle = y + height / 2;
    const left = x - (labels.widthOf(label) + tags.widthOf(tag)) / 2;
    tags.add(tag, left + labels.widthOf(label), middle + 0.3 * tags.size);
    const at = label.length - 1 - digit;
    labels.add(at < 0 ? label : label.slice(0, at), left, middle);
    if (at < 0) continue;
    const start = left + at * ADVANCE * size;
    labels.add(label.slice(at + 1), start + ADVANCE * size, middle);
    digits.add(label[at], start, middle);
    batch.underlines += `M${units(start)} ${units(middle + 0.62 * size)}h${units(ADVANCE * size)}`;
  }
  return batch;
}

/** The second border of a settled box, the foot of a written one, or a stroke through it. */
function markOf({ tone, part }: Look, width: number, height: number, radius: number): string {
  if (tone === "settled") return roundedBox(width, height, radius, 2.5 * PIXEL);
  if (tone === "written") {
    return `m${units(radius / 3)} ${units(height - 2 * PIXEL)}h${units(width - radius / 1.5)}`;
  }
  if (part !== "ruled-out") return "";
  const [across, down] = [width, height].map((length) => (share: number) => units(length * share));
  return `m${across(0.14)} ${down(0.86)}l${across(0.72)} ${down(-0.72)}`;
}

/** Drawn from the corner of a box, some way inside it. */
function roundedBox(width: number, height: number, radius: number, inset: number): string {
  const r = units(radius - inset);
  const [across, down] = [width, height].map((length) => units(length - 2 * radius));
  return (
    `m${units(radius)} ${units(inset)}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}` +
    `h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}`
  );
}
