import { valueSlot } from "../../../../trace/log.ts";
import { Cell, type Composite } from "./cells.ts";
import type { Mirroring } from "./mirroring.ts";
import { touchCell } from "./regions.ts";

const sizeOf = ({ bits, form }: Cell): number =>
  bits ? Math.ceil((bits.from + bits.count) / 8) : form.size;

/** A struct, a class or a union; or with no fields, a type of the library's that is shown by its name. */
export class Fields implements Composite {
  id: number;
  readonly kind = "fields";
  readonly owner: Cell;
  shift = 0;
  private readonly fields: Cell[];
  private readonly mirror: Mirroring;

  constructor(mirror: Mirroring, owner: Cell) {
    const { form, block, address } = owner;
    this.mirror = mirror;
    const type = form.kind === "opaque" ? "other" : form.name === "lambda" ? "function" : "object";
    this.id = mirror.create(owner, type);
    this.owner = owner;
    this.fields = form.members.map((member, index) => {
      const cell = new Cell(this, valueSlot(index), member.form, block, address + member.offset);
      cell.bits = member.bits;
      return cell;
    });
  }

  cells(): Cell[] {
    return this.fields;
  }

  cellAt(address: number): Cell | undefined {
    return this.fields.find(
      (cell) => address >= cell.address && address < cell.address + sizeOf(cell),
    );
  }

  touch(from: number, to: number, mark: (cell: Cell) => void): void {
    for (const cell of this.fields) {
      if (to > cell.address && from < cell.address + sizeOf(cell)) touchCell(cell, from, to, mark);
    }
  }

  refresh(work: Cell[]): void {
    const { form, block, address } = this.owner;
    this.fields.forEach((cell, index) => {
      this.mirror.move(cell, block, address + form.members[index].offset);
      work.push(cell);
    });
  }

  release(): void {}
}
