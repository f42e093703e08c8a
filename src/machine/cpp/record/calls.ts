/** Logs the calls of the program's own functions, and their returns. */
import { UNDEFINED } from "../../../trace/codes.ts";
import { ENDINGS, Kind, ROOT_FRAME, StepFlag } from "../../../trace/log.ts";
import type { Frame, Routine } from "../vm/code.ts";
import type { Stack } from "../vm/stack.ts";
import { Activation } from "./activation.ts";
import { SILENT, type Value } from "./mirror/cells.ts";
import type { Mirror } from "./mirror/mirror.ts";
import type { OperandReader } from "./operands.ts";
import type { FunctionPlan, Input } from "./plan/probes.ts";
import type { Timeline } from "./timeline.ts";
import type { Variables } from "./variables.ts";

/** The library's functions whose callbacks put two elements in order. */
const ORDERS =
  /sort|_element$|_heap$|_bound$|^(binary_search|(inplace_)?merge|min|max|equal_range)$/;

export class Calls {
  private readonly stack: Stack;
  private readonly mirror: Mirror;
  private readonly timeline: Timeline;
  private readonly operands: OperandReader;
  private readonly variables: Variables;
  /** The requested call's function, and what is known of its arguments. */
  requested?: { routine: Routine; given: (Value | undefined)[] };
  private nextId = ROOT_FRAME - 2;

  constructor(
    stack: Stack,
    mirror: Mirror,
    timeline: Timeline,
    operands: OperandReader,
    variables: Variables,
  ) {
    this.stack = stack;
    this.mirror = mirror;
    this.timeline = timeline;
    this.operands = operands;
    this.variables = variables;
  }

  /** Whether no code of the library's stands between a frame and the program's. */
  private isDirect({ isEntry }: Frame): boolean {
    const { stack } = this;
    for (let depth = stack.depth - 1; depth >= 0 && !isEntry; depth--) {
      const below = stack.frames[depth];
      if (stack.siteOf(below)?.isInlined !== false) return false;
      if (below === this.timeline.top.frame) return true;
    }
    return false;
  }

  enter(plan: FunctionPlan, frame: Frame): void {
    const { timeline, mirror, operands } = this;
    const { tape } = mirror;
    const { top: caller, root } = timeline;
    if (plan.index === 0) {
      return timeline.push(
        Object.assign(new Activation(root.id, plan, frame), { record: root.record }),
      );
    }
    const call = (caller.calling = timeline.call);
    const callee = new Activation(this.nextId--, plan, frame);
    callee.inComparator = caller.inComparator;
    this.variables.showDeclaring();
    if (this.isDirect(frame)) {
      callee.given =
        call?.given.map((each) =>
          each.isPlace && !each.isCopied ? undefined : operands.known(each),
        ) ?? [];
      // A base class's constructor runs before any statement of its own.
      if (!caller.step && !call?.step) timeline.open(caller.site);
      else timeline.reach();
      mirror.flush(SILENT);
    } else {
      [callee.outerWrites, mirror.dirty] = [mirror.dirty, []];
      if (caller === root && this.requested?.routine === frame.routine)
        callee.given = this.requested.given;
      if (call?.step) caller.step = call.step;
      timeline.open(plan.header);
      timeline.joinsNext = caller !== root;
      timeline.comparisons.forget();
      if (plan.isPredicate && call && ORDERS.test(call.name)) {
        callee.inComparator = true;
        caller.comparatorCalls++;
      }
    }
    callee.record = tape.record(
      Kind.Call,
      caller.site || plan.header,
      callee.id,
      plan.index,
      caller.record,
    );
    tape.flags |= StepFlag.call;
    timeline.push(callee);
  }

  /** The value of a `return`, while its registers still hold it. */
  returning(input: Input): void {
    const { timeline, operands, mirror } = this;
    if (timeline.top.declaring) timeline.declare();
    timeline.resume();
    mirror.flush(SILENT);
    const cell = input.isPlace && !input.form.isScalar ? operands.cell(input) : undefined;
    // The caller's variable is not yet what the function has built in it.
    const value =
      cell && cell.holder !== timeline.top
        ? { ...cell.value, code: operands.code(input) }
        : operands.value(input);
    timeline.top.returning = input.isPlace ? { ...value, home: undefined } : value;
  }

  leave(how: "return" | "throw"): void {
    const { timeline, mirror } = this;
    const { tape } = mirror;
    const callee = timeline.top;
    timeline.declare();
    if (callee.id === ROOT_FRAME) return timeline.pop();
    const caller = timeline.stack[timeline.stack.length - 2];
    // The step that threw shows the frames as they stood.
    if (how === "throw") timeline.open(caller.site, StepFlag.resumed);
    else timeline.resume();
    mirror.flush(SILENT);
    caller.received = how === "return" ? callee.returning : undefined;
    tape.record(
      Kind.Return,
      0,
      callee.record,
      caller.received?.code ?? UNDEFINED,
      ENDINGS.indexOf(how),
    );
    tape.flags |= StepFlag.call;
    this.variables.endAll(callee);
    mirror.dirty = callee.outerWrites ?? mirror.dirty;
    timeline.pop();
    timeline.isInterrupted = true;
    timeline.joinsNext = false;
  }
}
