import { EMPTY, UNDEFINED } from "../../../trace/codes.ts";
import { ENDINGS, Kind, ROOT_FRAME, StepFlag } from "../../../trace/log.ts";
import type { Compiled } from "../compile/compile.ts";
import type { ScopeMap, Source } from "../compile/flow.ts";
import type { PendingCall } from "./builtins.ts";
import { SILENT, type Heap } from "./heap.ts";
import {
  UNKNOWN,
  computedFrom,
  computedFromOne,
  derived,
  partOf,
} from "../../record/provenance.ts";
import type { Provenance, Shadow } from "./provenance.ts";
import type { Tape } from "../../record/tape.ts";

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

function encloses(scopes: ScopeMap[], outer: number, inner: number | undefined): boolean {
  while (inner !== undefined && inner !== outer) inner = scopes[inner].parent;
  return inner === outer;
}

/** The call stack, and the variables that its top frame can see. */
export class Frames {
  readonly stack: Frame[] = [];
  readonly paused = new Map<number, Frame>();
  top: Frame;
  private readonly program: Compiled;
  private readonly heap: Heap;
  private readonly tape: Tape;
  private nextId = ROOT_FRAME - 2;

  constructor(program: Compiled, heap: Heap, tape: Tape) {
    this.program = program;
    this.heap = heap;
    this.tape = tape;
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
    let left: number | undefined = this.top.scope;
    for (; left !== undefined && !encloses(scopes, left, target); left = scopes[left].parent) {
      for (const variable of scopes[left].variables) this.setSlot(variable, derived(EMPTY));
    }
    this.top.scope = target;
  }

  /** Sets the top frame's own slot for a variable: for a captured one, that is its cell. */
  setSlot(variable: number, value: Provenance): void {
    const slot = this.slotIn(this.top, variable);
    if (slot >= 0) this.heap.setItem(this.top.shadow, slot, value, SILENT);
  }

  /** -1 if the frame has none for it. */
  private slotIn({ routine }: Frame, variable: number): number {
    const { map, ownSlots } = this.program;
    if (map.variables[variable].owner === routine) return ownSlots[variable];
    return map.functions[routine].slots.lastIndexOf(variable);
  }

  /** The frame or the cell that holds a variable. */
  private homeOf(variable: number): Shadow | undefined {
    const { owner, inCell } = this.program.map.variables[variable];
    const { top } = this;
    if (inCell) return this.heap.use(top.shadow.items[this.slotIn(top, variable)]?.code ?? EMPTY);
    if (owner === 0) return this.stack[0].shadow;
    return owner === top.routine ? top.shadow : undefined;
  }

  private slotAtHome(variable: number): number {
    return this.program.map.variables[variable].inCell ? 0 : this.program.ownSlots[variable];
  }

  read(variable: number): Provenance | undefined {
    return this.homeOf(variable)?.items[this.slotAtHome(variable)];
  }

  write(variable: number, value: Provenance, site: number): void {
    const home = this.homeOf(variable);
    if (!home) return;
    // A position stays a position, even when it was worked out from elements.
    const isPosition = value.identity === 0 && this.program.map.variables[variable].indexes;
    const isFromElements = value.origin !== 0 || value.subtracted !== 0;
    const kept = isPosition && isFromElements ? { ...value, origin: 0, subtracted: 0 } : value;
    this.heap.setItem(home, this.slotAtHome(variable), kept, site);
  }

  hold(site: number, value: Provenance): void {
    this.top.temporaries[site - this.top.header] = value;
  }

  /** Follows a static source to the value that it stands for now. */
  resolve(source: Source | undefined): Provenance {
    if (source === undefined) return UNKNOWN;
    if (source.kind === "variable") return this.read(source.variable) ?? UNKNOWN;
    if (source.kind !== "temporary") return this.workOut(source);
    return this.top.temporaries[source.site - this.top.header] ?? UNKNOWN;
  }

  private workOut(source: Source): Provenance {
    switch (source.kind) {
      case "computed": {
        const { from } = source;
        if (from.length === 1) return computedFromOne(this.resolve(from[0]));
        const parts = from.map((part) => this.resolve(part));
        return computedFrom(parts, source.isDifference);
      }
      case "integer":
        return derived(source.value << 2);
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
