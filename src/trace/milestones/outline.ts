/** A run as a tree of its calls and loops, read straight from the log in one pass. */
import { FLAG_BITS, KIND_BITS, Kind, RECORD_LENGTHS, Step, StepFlag } from "../log.ts";
import type { Trace } from "../trace.ts";
import { MAX_MILESTONES, type Stretch } from "./milestone.ts";

export interface Call extends Stretch {
  kind: "call";
  /** Its function's number in the program. */
  code: number;
  /** The offset of its Call record. */
  record: number;
  /** Without the helpers, such as `swap`, that a loop calls and that hold no loop or recursion. */
  children: Span[];
  /** The call of the same function that led to this one, and those that this one makes. */
  outer?: Call;
  inner: Call[];
}

export interface Loop extends Stretch {
  kind: "loop";
  /** The site of its condition. */
  code: number;
  /** The step at which each turn begins. */
  starts: number[];
  /** Where the test that ended it begins, if one did. */
  exit?: number;
  children: Span[];
}

export type Span = Call | Loop;

const STEPS_IN_SLICE = 2000;
/** With more, collecting them as garbage would stall the page. */
const MAX_SPANS = 50_000;

export function turnsOf({ starts, exit, to }: Loop): Stretch[] {
  const end = exit ?? to + 1;
  return starts
    .slice(0, MAX_MILESTONES)
    .map((from, turn) => ({ from, to: (starts[turn + 1] ?? end) - 1 }));
}

/** The top level, as a call. Undefined if the run has too many calls and loops. */
export function* outline(trace: Trace): Generator<void, Call | undefined> {
  const { store } = trace;
  const builder = new Builder(trace);
  let at = store.column(0, Step.LogEnd);
  for (let step = 1; step <= trace.steps; step++) {
    if (step % STEPS_IN_SLICE === 0) yield;
    if (builder.spans > MAX_SPANS) return undefined;
    builder.begin(step);
    for (const end = store.column(step, Step.LogEnd); at < end;) {
      const kind = store.kind(at);
      if (kind === Kind.Call) builder.enter(at, step);
      else if (kind === Kind.Return) builder.leave(store.log.get(at + 1), step);
      else if (kind === Kind.Passed || kind === Kind.Failed) {
        builder.test(store.log.get(at) >> KIND_BITS, kind === Kind.Passed, step);
      }
      at += RECORD_LENGTHS[kind];
    }
  }
  return builder.finish();
}

/** What is known of a call in progress. */
interface Running {
  call: Call;
  /** Its loops in progress, outermost first. */
  loops: Loop[];
  /** The step at which it last came to a loop's header, which calls can spread over several. */
  header: number;
  /** The next `break` belongs to a `switch`. */
  isInSwitch: boolean;
}

class Builder {
  spans = 0;
  readonly #trace: Trace;
  readonly #stack: Running[] = [];
  /** By function: its innermost call in progress. */
  readonly #latest = new Map<number, Call | undefined>();
  #openLoops = 0;

  constructor(trace: Trace) {
    this.#trace = trace;
    this.#push({ kind: "call", code: 0, record: -1, from: 0, to: 0, children: [], inner: [] });
  }

  get #top(): Running {
    return this.#stack[this.#stack.length - 1];
  }

  get #parent(): Span {
    return this.#top.loops.at(-1) ?? this.#top.call;
  }

  begin(step: number): void {
    if (this.#trace.store.column(step, Step.Site) & StepFlag.resumed) return;
    const { statement, line } = this.#siteOf(step);
    const top = this.#top;
    if (statement !== "enter") {
      const { sites } = this.#trace.store.program;
      const left = top.loops.findIndex(({ code }) => line > (sites[code].lastLine ?? Infinity));
      if (left >= 0) this.#endLoops(left, step - 1);
    }
    if (statement === "loop") top.header = step;
    else if (statement === "break" && !top.isInSwitch) this.#endLoops(top.loops.length - 1, step);
    if (statement === "loop" || statement === "break" || statement === "switch") {
      top.isInSwitch = statement === "switch";
    }
  }

  enter(record: number, step: number): void {
    const code = this.#trace.store.log.get(record + 2);
    const outer = this.#latest.get(code);
    const call: Call = {
      kind: "call",
      code,
      record,
      from: step,
      to: step,
      children: [],
      inner: [],
      outer,
    };
    outer?.inner.push(call);
    this.#latest.set(code, call);
    this.#push(call);
  }

  leave(record: number, step: number): void {
    while (this.#stack.length > 1 && this.#top.call.record >= record) {
      this.#endLoops(0, step);
      const { call } = this.#top;
      this.#stack.pop();
      call.to = step;
      this.#latest.set(call.code, call.outer);
      const isHelper = this.#openLoops > 0 || call.from === step;
      if (call.outer || call.children.length > 0 || !isHelper) this.#keep(call);
    }
  }

  test(code: number, passed: boolean, step: number): void {
    const { test = "if" } = this.#trace.store.program.sites[code];
    if (test === "if") return;
    const { loops, header } = this.#top;
    let depth = loops.findLastIndex((loop) => loop.code === code);
    if (depth < 0) depth = loops.push(this.#newLoop(code, passed, step)) - 1;
    this.#endLoops(depth + 1, header - 1);
    if (passed) return void loops[depth].starts.push(header);
    loops[depth].exit = header;
    this.#endLoops(depth, step);
  }

  finish(): Call {
    const { steps } = this.#trace;
    this.leave(-1, steps);
    this.#endLoops(0, steps);
    return Object.assign(this.#top.call, { to: steps });
  }

  #push(call: Call): void {
    this.#stack.push({ call, loops: [], header: call.from, isInSwitch: false });
  }

  #keep(span: Span): void {
    this.spans++;
    this.#parent.children.push(span);
  }

  #siteOf(step: number) {
    const { store } = this.#trace;
    return store.program.sites[store.column(step, Step.Site) >> FLAG_BITS];
  }

  #endLoops(depth: number, step: number): void {
    for (const loop of this.#top.loops.slice(Math.max(0, depth)).reverse()) {
      this.#top.loops.pop();
      this.#openLoops--;
      loop.to = step;
      this.#keep(loop);
    }
  }

  #newLoop(code: number, passed: boolean, step: number): Loop {
    const { header } = this.#top;
    const from = passed && step < this.#trace.steps ? this.#startOfBodyAbove(step) : header;
    const siblings = this.#parent.children;
    const children = siblings.splice(siblings.findLastIndex((span) => span.from < from) + 1);
    this.#openLoops++;
    return { kind: "loop", code, from, to: step, starts: from < header ? [from] : [], children };
  }

  /** A loop whose test sends the run up the page is a do-while, which has had a turn already. */
  #startOfBodyAbove(tested: number): number {
    const { store } = this.#trace;
    const { header, call, loops } = this.#top;
    const [first, last] = [this.#siteOf(tested + 1).line, this.#siteOf(tested).line];
    const frame = store.column(tested, Step.Frame);
    const isInBody = (step: number): boolean => {
      const { line } = this.#siteOf(step);
      return store.column(step - 1, Step.Frame) !== frame || (first <= line && line < last);
    };
    const limit = loops.at(-1)?.starts.at(-1) ?? call.from;
    let from = header;
    while (first < last && from - 1 > limit && isInBody(from - 1)) from--;
    return from;
  }
}
