import { roundUp, scalarsOf, type IrType } from "../../ir/types.ts";
import { Op, type Call, type Code, type Computation, type Local, type Site } from "../code.ts";
import { REGISTER } from "../registers.ts";

/** A place in the rows, which may be jumped to before it is known. */
export interface Label {
  pc: number;
}

/** The register of the constant 0. */
export const ZERO = ~0;

/** Collects the rows of one function, and of all that is inlined into it. */
export class Emitter {
  /** Of the rows now being emitted. */
  site?: Site;
  /** Probes are not counted, so that a traced run inlines, and so works, as an untraced one does. */
  workingRows = 0;
  readonly locals: Local[] = [];
  /** Takes the results that nothing reads. */
  readonly discard: number;
  private readonly rows: number[] = [];
  private readonly sites: Site[] = [];
  private readonly calls: Call[] = [];
  private readonly computations: Computation[] = [];
  private readonly jumps: [field: number, label: Label][] = [];
  private registerSpace: number;
  private frameSize = 0;

  /** Parameters take the first registers. */
  constructor(parameterTypes: IrType[]) {
    this.registerSpace = REGISTER * parameterTypes.flatMap((type) => scalarsOf(type)).length;
    this.discard = this.registers(1);
  }

  get pc(): number {
    return this.rows.length;
  }

  registers(count: number): number {
    this.registerSpace += REGISTER * count;
    return this.registerSpace - REGISTER * count;
  }

  /** Returns its offset in the frame. */
  reserve({ size, align }: IrType): number {
    const offset = roundUp(this.frameSize, align);
    this.frameSize = offset + size;
    return offset;
  }

  emit(op: number, d: number, a = ZERO, b = ZERO, c = 0): void {
    this.rows.push(op, d, a, b, c);
    if (op !== Op.Probe) this.workingRows++;
    if (this.site) this.sites.push(this.site);
  }

  jump(op: number, label: Label, condition = ZERO): void {
    this.emit(op, 0, condition);
    this.jumps.push([this.pc - 1, label]);
  }

  compute(computation: Computation, d: number, a: number, b = ZERO): void {
    this.emit(Op.Compute, d, a, b, this.computations.push(computation) - 1);
  }

  call(call: Call, d = this.discard, pointer = ZERO): void {
    this.emit(Op.Call, d, pointer, ZERO, this.calls.push(call) - 1);
  }

  finish(registerOf: Code["registerOf"]): Code {
    for (const [field, { pc }] of this.jumps) this.rows[field] = pc;
    const { calls, computations, locals, sites, registerSpace } = this;
    const [rows, frameSize] = [Int32Array.from(this.rows), roundUp(this.frameSize, 16)];
    return { rows, registerSpace, frameSize, calls, computations, locals, sites, registerOf };
  }
}
