import { UNIT, type Point, type Rect, type Side } from "./metrics.ts";

export interface Wanted {
  /** Where the arrow starts, inside `source` and in the middle of a square. */
  from: Point;
  source: Rect;
  exits: Side[];
  /** The very same object for all arrows to one box. */
  target: Rect;
  toList: boolean;
  /** It is at home pointing left: its box is mirrored, or it leads back along a chain. */
  pointsBack: boolean;
  /** One of its ends lies within a box, so it may have to run through others. */
  isDeep: boolean;
}

/** The picture as squares, numbered row by row. A `way` is 0 for right, then on clockwise. */
export class Grid {
  columns: number;
  rows: number;
  /** The box that covers each square, counted from 1. */
  owner: Int16Array;
  besideBox: Uint8Array;
  nearExit: Uint8Array;
  /** For each square and axis, the box that an arrow running there leads to. */
  lanes: Int16Array;

  constructor(boxes: Rect[], width: number, height: number) {
    this.columns = Math.ceil(width / UNIT);
    this.rows = Math.ceil(height / UNIT);
    this.owner = new Int16Array(this.columns * this.rows);
    this.besideBox = new Uint8Array(this.owner.length);
    this.nearExit = new Uint8Array(this.owner.length);
    this.lanes = new Int16Array(this.owner.length * 2);
    boxes.forEach((box, index) => {
      this.#paint(this.owner, box, 0, index + 1);
      this.#paint(this.besideBox, box, 1, 1);
    });
  }

  #paint(layer: Int16Array | Uint8Array, box: Rect, border: number, value: number): void {
    const left = Math.max(0, box.x / UNIT - border);
    const right = Math.min(this.columns, (box.x + box.width) / UNIT + border);
    const bottom = Math.min(this.rows, (box.y + box.height) / UNIT + border);
    for (let row = Math.max(0, box.y / UNIT - border); row < bottom; row++) {
      layer.fill(value, row * this.columns + left, row * this.columns + right);
    }
  }

  /** The free square just outside an arrow's own box, or -1. */
  exitSquare({ from, source, isDeep }: Wanted, way: number): number {
    const x = [source.x + source.width, from.x, source.x - 1, from.x][way];
    const y = [from.y, source.y + source.height, from.y, source.y - 1][way];
    const [column, row] = [Math.floor(x / UNIT), Math.floor(y / UNIT)];
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside && (isDeep || !this.owner[row * this.columns + column])
      ? row * this.columns + column
      : -1;
  }

  reserve(arrow: Wanted, way: number, goal: number): void {
    const square = this.exitSquare(arrow, way);
    if (square < 0) return;
    this.lanes.fill(goal, square * 2, square * 2 + 2);
    const [along, reach] = way & 1 ? [1, 1] : [this.columns, 2];
    for (let offset = -reach; offset <= reach; offset++) this.nearExit[square + offset * along] = 1;
  }

  /** The box that an arrow leads to which runs the same way, one lane to this `side`; or 0. */
  flank(square: number, way: number, side: 1 | -1): number {
    return this.lanes[(square + side * (way & 1 ? 1 : this.columns)) * 2 + (way & 1)] ?? 0;
  }

  centre(square: number): Point {
    return {
      x: (square % this.columns) * UNIT + UNIT / 2,
      y: Math.floor(square / this.columns) * UNIT + UNIT / 2,
    };
  }
}
