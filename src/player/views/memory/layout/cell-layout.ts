/** Where the cells of a frame go, and those of the arrays and structs nested in a cell. */
import { allCells, type Cell, type Contents, type Snapshot } from "../model/snapshot.ts";
import {
  GAP,
  LABEL_HEIGHT,
  ROW_HEIGHT,
  UNIT,
  largest,
  snap,
  sum,
  textWidth,
  type CellRect,
  type Point,
  type Rect,
} from "./metrics.ts";

/** All measured from the corner of the cell's box. */
export interface SceneCell extends CellRect {
  cell: Cell;
  /** The part that holds the value. */
  well: Rect;
  dot: Point;
  /** A `header` is a line of its own. With `none`, the row above has the same label. */
  labelAt: "beside" | "above" | "header" | "none";
  /** How far the two lines of a header reach. */
  header?: { name: number; note: number };
  /** Its label has room for its second names. */
  namesAliases?: boolean;
}

/** The most that each cell needs over a stretch of the run, by key, so that nothing shifts. */
export interface CellSizes {
  values: Map<string, number>;
  labels: Map<string, number>;
  /** The cells that an arrow or a second name ever leads to. */
  reached: Set<string>;
}

export interface Laid {
  width: number;
  height: number;
  cells: SceneCell[];
}

const NARROWEST = 32;

export function valueWidth(cell: Cell): number {
  if (cell.kind === "pointer") return cell.text ? textWidth(cell.text, "label") + 24 : 24;
  return cell.kind === "value"
    ? textWidth(cell.text, "value") + 9
    : textWidth(cell.text, "label") + 6;
}

export const aliasText = ({ aliases = [] }: Cell): string =>
  aliases.map((name) => `, ${name}`).join("");

export function labelWidth(cell: Cell): number {
  const type = cell.type ? textWidth(`${cell.type} `, "label") : 0;
  return type + textWidth(cell.label + aliasText(cell), "name");
}

export function measureCells(snapshots: Snapshot[]): CellSizes {
  const sizes: CellSizes = { values: new Map(), labels: new Map(), reached: new Set() };
  for (const box of snapshots.flatMap(({ frames, objects }) => [...frames, ...objects])) {
    const isNested = box.cells.some(({ inner }) => inner);
    for (const cell of allCells(box.cells)) {
      if (cell.at) sizes.reached.add(cell.at);
      if (!isNested) continue;
      sizes.values.set(cell.key, Math.max(sizes.values.get(cell.key) ?? 0, valueWidth(cell)));
      sizes.labels.set(cell.key, Math.max(sizes.labels.get(cell.key) ?? 0, labelWidth(cell)));
    }
  }
  return sizes;
}

const onLane = (length: number): number => Math.floor(length / UNIT) * UNIT + UNIT / 2;

export function placed(cell: Cell, cellRect: CellRect): SceneCell {
  const { x, y, width, height, labelWidth } = cellRect;
  const well = labelWidth
    ? { x: cellRect.isMirrored ? x : x + labelWidth, y, width: width - labelWidth, height }
    : { x, y: y + height - ROW_HEIGHT, width, height: ROW_HEIGHT };
  // An address takes the middle, and pushes the dot aside.
  const across = cell.text ? well.width - 12 : well.width / 2;
  const dot = { x: onLane(well.x + across), y: onLane(well.y + well.height / 2) };
  return {
    ...cellRect,
    cell,
    well,
    dot,
    labelAt: labelWidth ? "beside" : height > ROW_HEIGHT ? "above" : "none",
  };
}

export function shifted(cells: SceneCell[], x: number, y: number): SceneCell[] {
  const by = <At extends Point>(at: At): At => ({ ...at, x: at.x + x, y: at.y + y });
  return cells.map((at) => ({ ...by(at), well: by(at.well), dot: by(at.dot) }));
}

const isFlat = ({ cells }: Contents): boolean =>
  cells.every(({ kind }) => kind !== "nested" && kind !== "pointer");

/** Lays out cells within `room`, as far as they can be made to fit it. */
export class CellLayout {
  readonly #sizes: CellSizes;

  constructor(sizes: CellSizes) {
    this.#sizes = sizes;
  }

  contents(contents: Contents, room: number): Laid {
    const { cells, kind } = contents;
    if (cells.length === 0) return { width: 6 * UNIT, height: ROW_HEIGHT, cells: [] };
    if (kind === "list" && isFlat(contents)) return this.#strip(cells, room);
    return (kind === "list" && this.#grid(cells, room)) || this.table(cells, room, kind === "list");
  }

  /** A row for each cell. Something nested goes under its name, or beside its index. */
  table(
    cells: Cell[],
    room: number,
    isIndexed: boolean,
    columns = this.#columns(cells, isIndexed),
  ): Laid {
    const laid: Laid = { width: 0, height: 0, cells: [] };
    for (const cell of cells) {
      const { labelWidth, width } = columns;
      const row = cell.inner
        ? this.#nested(cell, cell.inner, room, isIndexed ? labelWidth : 0)
        : {
            width,
            height: ROW_HEIGHT,
            cells: [
              placed(cell, { x: 0, y: 0, width, height: ROW_HEIGHT, labelWidth, exits: ["right"] }),
            ],
          };
      row.cells[0].namesAliases = true;
      laid.cells.push(...shifted(row.cells, 0, laid.height));
      laid.width = Math.max(laid.width, row.width);
      laid.height += row.height;
    }
    return laid;
  }

  #columns(cells: Cell[], isIndexed: boolean): { labelWidth: number; width: number } {
    const beside = cells.filter(({ inner }) => isIndexed || !inner);
    const labelWidth = snap(largest(beside.map((cell) => this.#label(cell))) + 12);
    return { labelWidth, width: labelWidth + largest(beside.map((cell) => this.#value(cell))) };
  }

  #nested(cell: Cell, inner: Contents, room: number, labelWidth: number): Laid {
    const x = labelWidth || UNIT;
    const body = this.contents(inner, room - x - UNIT);
    const name = labelWidth ? 0 : snap(x + this.#label(cell) + 2);
    const note = inner.note && !labelWidth ? snap(x + textWidth(inner.note, "label")) : 0;
    const y = labelWidth ? 0 : ROW_HEIGHT + (note && LABEL_HEIGHT);
    const well = { x, y, width: body.width + (labelWidth && this.#tab(cell)), height: body.height };
    const width = Math.max(x + well.width, name, note) + UNIT;
    const height = y + body.height + UNIT;
    const own: SceneCell = {
      cell,
      x: 0,
      y: 0,
      width,
      height,
      labelWidth,
      exits: [],
      well,
      dot: well,
      labelAt: labelWidth ? "beside" : "header",
      header: labelWidth ? undefined : { name, note },
    };
    return { width, height, cells: [own, ...shifted(body.cells, x, y)] };
  }

  /** Cells of one width side by side, wrapped into even rows. */
  #strip(cells: Cell[], room: number): Laid {
    const width = largest(cells.map((cell) => this.#column(cell)));
    const rows = Math.ceil(cells.length / Math.max(1, Math.floor(room / width)));
    const across = Math.ceil(cells.length / rows);
    const laid: Laid = { width: across * width, height: 0, cells: [] };
    for (let from = 0; from < cells.length; from += across) {
      const row = cells.slice(from, from + across);
      this.#addRow(
        laid,
        row,
        row.map(() => width),
        0,
        row.some(({ label }) => label),
      );
    }
    return laid;
  }

  #addRow(laid: Laid, row: Cell[], widths: number[], left: number, isLabelled: boolean): void {
    const height = ROW_HEIGHT + (isLabelled ? LABEL_HEIGHT : 0);
    row.forEach((cell, index) => {
      const x = left + sum(widths.slice(0, index));
      laid.cells.push(
        placed(cell, { x, y: laid.height, width: widths[index], height, labelWidth: 0, exits: [] }),
      );
    });
    // Arrows and second names come up from below.
    laid.height += height + (row.some(({ key }) => this.#sizes.reached.has(key)) ? GAP : 0);
  }

  /** An array of rows or of plain structs, as a table with one line of headings. */
  #grid(rows: Cell[], room: number): Laid | undefined {
    const inners = rows.flatMap(({ inner }) => inner ?? []);
    if (inners.length === 0 || !inners.every(isFlat)) return undefined;
    const columns = Array.from(
      { length: largest(inners.map(({ cells }) => cells.length)) },
      (_, at) => largest(inners.map(({ cells }) => (cells[at] ? this.#column(cells[at]) : 0))),
    );
    const widths = inners[0].kind === "list" ? columns.map(() => largest(columns)) : columns;
    const { labelWidth } = this.#columns(rows, true);
    const laid: Laid = {
      width: labelWidth + Math.max(6 * UNIT, sum(widths)),
      height: 0,
      cells: [],
    };
    if (laid.width > room) return undefined;
    let headings: Cell[] = [];
    for (const cell of rows) {
      const row = cell.inner?.cells ?? [];
      const isLabelled = row.some(({ label }, at) => label !== (headings[at]?.label ?? ""));
      if (isLabelled) headings = row;
      const y = laid.height + (isLabelled ? LABEL_HEIGHT : 0);
      const width = labelWidth + (sum(widths.slice(0, row.length)) || 6 * UNIT);
      laid.width = Math.max(laid.width, width + this.#tab(cell));
      laid.cells.push({
        ...placed(cell, {
          x: 0,
          y,
          width: width + this.#tab(cell),
          height: ROW_HEIGHT,
          labelWidth,
          exits: [],
        }),
        namesAliases: true,
      });
      this.#addRow(laid, row, widths, labelWidth, isLabelled);
    }
    return laid;
  }

  /** An item that is pointed at sticks out past its fields, or the arrow would seem to mean one. */
  #tab({ key }: Cell): number {
    return this.#sizes.reached.has(key) ? UNIT : 0;
  }

  #value(cell: Cell): number {
    return snap(Math.max(NARROWEST, this.#sizes.values.get(cell.key) ?? valueWidth(cell)));
  }

  #label(cell: Cell): number {
    return this.#sizes.labels.get(cell.key) ?? labelWidth(cell);
  }

  /** The width of a cell whose label stands above it. */
  #column(cell: Cell): number {
    return Math.max(this.#value(cell), snap(textWidth(cell.label, "label") + 6));
  }
}

/** Where an arrow to a cell ends. One to all of an array or struct ends at its name. */
export function goalOf({ x, y, well, header }: SceneCell): Rect {
  return header ? { x, y, width: header.name, height: ROW_HEIGHT } : well;
}
