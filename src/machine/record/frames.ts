import { EMPTY, UNDEFINED } from "../../trace/codes.ts";
import { ENDINGS, Kind, ROOT_FRAME, StepFlag } from "../../trace/log.ts";
import type { Compiled } from "../compile/compile.ts";
import type { Source } from "../compile/flow.ts";
import type { PendingCall } from "./builtins.ts";
import { SILENT, type Heap, type Shadow } from "./heap.ts";
import { UNKNOWN, computedFrom, derived, partOf, type Provenance } from "./provenance.ts";
import type { Tape } from "./tape.ts";

export interface Frame {
  shadow: Shadow;
  routine: number;
  /** The offset of its Call record. */
  record: number;
  /** The site and the scope of its latest step. */
  site: number;
  scope: number;
  /** By site, counted from `header`. */
  temporaries: (Provenance | undefined)[];
  header: number;
  args: (Provenance | undefined)[];
  receiver?: Provenance;
  /** The generator object whose `next` started it, and which alone keeps it alive. */
  generator?: Shadow;
  /** The call that it is making. */
  call?: PendingCall;
  /** What its latest callee returned, and what it is itself returning. */
  received?: Provenance;
  returning?: Provenance;
  loops?: Map<number, { over: Provenance; turns: number }>;
  inComparator: boolean;
}

/** The call stack, and the variables that its top frame can see. */
export class Frames {
  readonly stack: Frame[] = [];
  readonly paused = new Map<number, Frame>();
  top: Frame;
  private readonly program: Compiled;
  private readonly heap: Heap;
  private readonly tape: Tape;
  /** For each routine, the slot of each variable. */
  private readonly slots: Map<number, number>[];
  private nextId = ROOT_FRAME - 2;

  constructor(program: Compiled, heap: Heap, tape: Tape) {
    this.program = program;
    this.heap = heap;
    this.tape = tape;
    this.slots = program.map.functions.map(
      ({ slots }) => new Map(slots.map((id, slot) => [id, slot])),
    );
    this.top = this.make(0, ROOT_FRAME);
    this.push(this.top);
  }

  make(header: number, id = this.nextId--): Frame {
    const { routine = 0, scope = 0 } = this.program.flows[header];
    const shadow = this.heap.make(id, "frame");
    return {
      shadow,
      routine,
      scope,
      record: 0,
      site: header,
      temporaries: [],
      header,
      receiver: undefined,
      generator: undefined,
      call: undefined,
      received: undefined,
      returning: undefined,
      loops: undefined,
      args: [],
      inComparator: false,
    };
  }

  push(frame: Frame): void {
    const caller = this.stack.at(-1);
    const { id } = frame.shadow;
    frame.record = this.tape.record(
      Kind.Call,
      caller?.site ?? 0,
      id,
      frame.routine,
      caller?.record ?? -1,
    );
    if (frame.shadow.epoch !== this.tape.epoch) this.heap.logAgain(frame.shadow);
    if (caller) this.tape.flags |= StepFlag.call;
    this.stack.push((this.top = frame));
  }

  pop(how: (typeof ENDINGS)[number], code = UNDEFINED): Frame {
    const frame = this.top;
    if (this.stack.length === 1) return frame;
    this.heap.use(code);
    this.tape.record(Kind.Return, 0, frame.record, code, ENDINGS.indexOf(how));
    this.tape.flags |= StepFlag.call;
    if (how !== "pause") this.heap.release(frame.shadow);
    this.stack.pop();
    this.top = this.stack[this.stack.length - 1];
    return frame;
  }

  /** After the tape was wiped. */
  logAgain(): void {
    for (const frame of this.stack.splice(0)) this.push(frame);
    this.tape.flags = 0;
  }

  /** Ends the variables of the blocks that the top frame leaves on its way to `target`. */
  moveTo(target: number): void {
    const { scopes } = this.program;
    const encloses = (outer: number): boolean => {
      let scope: number | undefined = target;
      while (scope !== undefined && scope !== outer) scope = scopes[scope].parent;
      return scope === outer;
    };
    let left: number | undefined = this.top.scope;
    for (; left !== undefined && !encloses(left); left = scopes[left].parent) {
      for (const variable of scopes[left].variables) this.setSlot(variable, derived(EMPTY));
    }
    this.top.scope = target;
  }

  /** Sets the top frame's own slot for a variable: for a captured one, that is its cell. */
  setSlot(variable: number, value: Provenance): void {
    const slot = this.slots[this.top.routine].get(variable);
    if (slot !== undefined) this.heap.setItem(this.top.shadow, slot, value, SILENT);
  }

  private locate(variable: number): [Shadow, number] | undefined {
    const { owner, inCell } = this.program.map.variables[variable];
    const frame = owner === 0 && !inCell ? this.stack[0] : this.top;
    const slot = this.slots[frame.routine].get(variable);
    if (slot === undefined) return undefined;
    if (!inCell) return [frame.shadow, slot];
    const cell = this.heap.use(frame.shadow.items[slot]?.code ?? EMPTY);
    return cell && [cell, 0];
  }

  read(variable: number): Provenance | undefined {
    const place = this.locate(variable);
    return place?.[0].items[place[1]];
  }

  write(variable: number, value: Provenance, site: number): void {
    const place = this.locate(variable);
    // A position stays a position, even when it was worked out from elements.
    const isPosition = value.identity === 0 && this.program.map.variables[variable].indexes;
    if (place)
      this.heap.setItem(
        place[0],
        place[1],
        isPosition ? { ...value, origin: 0, subtracted: 0 } : value,
        site,
      );
  }

  hold(site: number, value: Provenance): void {
    this.top.temporaries[site - this.top.header] = value;
  }

  /** Follows a static source to the value that it stands for now. */
  resolve(source: Source | undefined): Provenance {
    switch (source?.kind) {
      case "variable":
        return this.read(source.variable) ?? UNKNOWN;
      case "temporary":
        return this.top.temporaries[source.site - this.top.header] ?? UNKNOWN;
      case "computed":
        return computedFrom(
          source.from.map((part) => this.resolve(part)),
          source.isDifference,
        );
      case "argument":
        return this.top.args[source.index] ?? UNKNOWN;
      case "receiver":
        return this.top.receiver ?? UNKNOWN;
      case "part": {
        const whole = this.resolve(source.of);
        const shadow = this.heap.use(whole.code);
        const key =
          typeof source.key === "number" ? source.key << 2 : this.heap.keyCodes.get(source.key);
        return partOf(
          whole,
          (shadow && key !== undefined && this.heap.lookUp(shadow, key)) || UNKNOWN,
        );
      }
      default:
        return UNKNOWN;
    }
  }
}
