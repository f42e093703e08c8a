/** Puts a requested call in the trace: its arguments are there at step 0, and its result at the end. */
import { HostSlot } from "../../../trace/codes.ts";
import { HOST_FRAME, Kind } from "../../../trace/log.ts";
import { derived } from "../../record/provenance.ts";
import type { RequestedCall } from "../call/requested-call.ts";
import { withoutReference } from "../call/kinds.ts";
import type { Pointer } from "../vm/host.ts";
import { Cell, NOWHERE, SILENT, type Value } from "./mirror/cells.ts";
import { arrayForm, formOf, type Form } from "./mirror/forms.ts";
import type { Mirror } from "./mirror/mirror.ts";
import type { OperandReader } from "./operands.ts";

export class HostCall {
  /** The caller's own values. What they lead to is never lost. */
  readonly cells: Cell[] = [];
  /** By the callee's parameter. */
  readonly given: (Value | undefined)[] = [];
  private readonly call: RequestedCall;
  private readonly mirror: Mirror;

  constructor(call: RequestedCall, mirror: Mirror) {
    this.call = call;
    this.mirror = mirror;
  }

  private show(form: Form, { block, address }: Pointer): Cell {
    const { regions } = this.mirror;
    const known = regions.find(block, address, form);
    if (known) return known;
    const cell = new Cell(NOWHERE, 0, form, block, address);
    // A scalar has no box to be drawn in, so a reference to it stands for the value itself.
    if (!form.isScalar) regions.cover(cell);
    this.mirror.show(cell);
    this.cells.push(cell);
    return cell;
  }

  private store(slot: number, { code, identity }: Value): void {
    this.mirror.tape.record(Kind.Store, 0, HOST_FRAME, slot, code, identity);
  }

  /** An array that is passed as a pointer is the caller's, and not a block that the program must free. */
  showArguments({ carried }: OperandReader): void {
    const { mirror, call } = this;
    const { input, target, args } = call.request;
    call.choice.bindings.forEach(({ type, value, argument = NaN }, index) => {
      const place = call.places[index];
      const isArray = type.kind === "pointer" && Array.isArray(value);
      const cell = isArray
        ? this.show(
            arrayForm(formOf(type.target), value.length),
            mirror.memory.pointerAt(place.address),
          )
        : this.show(formOf(withoutReference(type)), place);
      if (argument === input && cell.inner?.from) {
        const items = cell.inner.from(0);
        for (let next, identity = 1; !(next = items.next()).done; identity++) {
          mirror.put(next.value, { ...derived(next.value.value.code, identity), identity }, SILENT);
        }
        this.store(HostSlot.Input, cell.value);
      } else if (argument === target) {
        const identity = ((args[input ?? -1] as unknown[] | undefined)?.length ?? 0) + 1;
        cell.value = { ...derived(cell.value.code, identity), identity };
        this.given[index + (call.hasResultParameter ? 1 : 0)] = cell.value;
        carried.set(place.block, cell.value);
        this.store(HostSlot.Target, cell.value);
      }
    });
  }

  showResult(received: Value | undefined): void {
    const { result } = this.call;
    if (!result) return;
    const { code } = this.show(formOf(result.type), result.place).value;
    this.store(HostSlot.Result, received?.code === code ? received : derived(code));
  }
}
