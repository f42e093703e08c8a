/** Turns the sandbox's events into a trace. */
import { HostSlot, UNDEFINED, objectCode } from "../../../trace/codes.ts";
import { Kind, lossTable, type Chunk } from "../../../trace/log.ts";
import type { Compiled } from "../compile/compile.ts";
import { EVENT_LENGTH, Op, SITE_BITS, VALUE_FIELDS } from "../guest/protocol.ts";
import type { RunRequest } from "../../request.ts";
import { Calls } from "./calls.ts";
import { Contents } from "./contents.ts";
import { Decoder } from "./decoder.ts";
import { SILENT } from "./heap.ts";
import { findLosses } from "./lifetimes.ts";
import { confirmed, derived } from "../../record/provenance.ts";
import type { Provenance } from "./provenance.ts";
import { Recording } from "./recording.ts";
import { Tests } from "./tests.ts";
import { RecordingLimit, type Phase } from "./timeline.ts";
import { Values } from "./values.ts";

const SITE_MASK = (1 << SITE_BITS) - 1;
const MASKS = Uint8Array.from(
  Object.keys(Op),
  (name) => VALUE_FIELDS[name as keyof typeof Op] ?? 0,
);

function firstPhase({ recordFrom }: RunRequest, { call }: Compiled): Phase {
  if (recordFrom && "inputs" in recordFrom) return recordFrom.inputs > 0 ? "skipping" : "recording";
  return recordFrom || call ? "waiting" : "recording";
}

export class Recorder {
  readonly recording: Recording;
  /** The step at which each object was lost, once the run has ended. */
  losses = new Map<number, number>();
  private readonly request: RunRequest;
  private readonly decoder: Decoder;
  private readonly calls: Calls;
  private readonly contents: Contents;
  private readonly values: Values;
  private readonly tests: Tests;
  private readonly hostArguments: Provenance[] = [];
  /** The text for the Output events of the present batch. It stops short at the output limit. */
  private texts: Iterator<string, undefined> = [].values();
  private hasSentProgram = false;

  constructor(request: RunRequest, program: Compiled, maxSteps: number) {
    this.request = request;
    this.recording = new Recording(program, firstPhase(request, program), maxSteps);
    this.decoder = new Decoder(this.recording.tape);
    this.calls = new Calls(this.recording);
    this.contents = new Contents(this.recording);
    this.tests = new Tests(this.recording);
    this.values = new Values(this.recording, this.calls);
  }

  /** Throws a `RecordingLimit` when the trace may not grow. */
  consume(events: Float64Array, constants: string[], output: string[]): void {
    this.texts = output.values();
    for (const text of constants) this.decoder.announce(text);
    this.handleAll(events);
    this.recording.timeline.checkSize();
  }

  /** Nothing may follow the loop: V8 compiles it on its first pass, and would start over there. */
  private handleAll(events: Float64Array): void {
    const { recording } = this;
    for (let at = 0; at < events.length; at += EVENT_LENGTH) {
      const op = events[at] >> SITE_BITS;
      if (op !== Op.Leave) this.calls.continueResumed();
      if (recording.timeline.unwound > 0 && op !== Op.Leave && op !== Op.Step)
        recording.timeline.resume();
      const next = this.handle(op, events[at] & SITE_MASK, events, at);
      if (next !== undefined) this.step(next);
      if (op < Op.Create || op > Op.End) recording.firstNewId = Infinity;
    }
  }

  /** The events that loops are made of. Returns the site of the step that follows, if that is known. */
  private handle(op: number, site: number, events: Float64Array, at: number): number | undefined {
    const { values, tests, decoder } = this;
    const flow = this.recording.program.flows[site];
    const a = events[at + 1];
    const b = events[at + 2];
    const c = events[at + 3];
    switch (op) {
      case Op.Step:
        return site;
      case Op.Passed:
      case Op.Failed:
        return tests.tested(site, op === Op.Passed);
      case Op.Held:
      case Op.Missed:
        return tests.compared(site, decoder.code(a), decoder.code(b), op === Op.Held);
      case Op.Wrote:
        values.writeVariable(site, decoder.code(a));
        return flow.next;
      case Op.Set:
        values.set(site, decoder.code(a), decoder.key(b), decoder.code(c));
        return flow.next;
      case Op.Assigned:
        return flow.next;
      case Op.Value:
        return void values.hold(site, decoder.code(a));
      case Op.Get:
        return void values.get(site, decoder.code(a), decoder.key(b), decoder.code(c));
      case Op.Named:
        return void values.get(
          site,
          decoder.code(a),
          decoder.name(flow.property ?? ""),
          decoder.code(b),
        );
    }
    const mask = MASKS[op];
    this.handleOther(
      op,
      site,
      mask & 1 ? decoder.code(a) : a | 0,
      mask & 2 ? decoder.code(b) : b | 0,
      mask & 4 ? decoder.code(c) : c | 0,
    );
  }

  private handleOther(op: number, site: number, a: number, b: number, c: number): void {
    const { recording, values, calls, contents } = this;
    const { tape, heap, frames, timeline, program } = recording;
    switch (op) {
      case Op.Result:
        heap.use(a);
        return frames.hold(site, calls.result(site, a));
      case Op.Made:
        return values.literal(site, a);
      case Op.Enter:
        return calls.enter(site);
      case Op.Leave:
        return calls.leave();
      case Op.Return:
        return void (frames.top.returning = values.at(site, a));
      case Op.Pause:
        return calls.pause(a, b);
      case Op.Resume:
        return calls.resume(a);
      case Op.Cell:
        return values.makeCell(site, a, b === 1);
      case Op.Bind:
        return frames.setSlot(program.flows[site].variable ?? 0, derived(objectCode(a)));
      case Op.Closure:
        return values.capture(site, a, b, c);
      case Op.Each:
        return values.beginEach(site, a);
      case Op.Turn:
        if (values.isLaterTurn(site)) this.step(site);
        else timeline.resume();
        return values.turn(site);
      case Op.Throw:
        timeline.resume();
        heap.use(a);
        frames.top.returning = undefined;
        return void tape.record(Kind.Throw, site, a);
      case Op.Create:
        recording.firstNewId = Math.min(recording.firstNewId, a);
        return contents.create(a, b, c);
      case Op.Contents:
        return contents.begin(heap.use(a), b >>> 0, site === 1);
      case Op.Splice:
        return contents.beginSplice(a >>> 0, b >>> 0, c >>> 0, site === 1);
      case Op.Member:
        return contents.member(a, b);
      case Op.End:
        return contents.end();
      case Op.Builtin: {
        const shadow = heap.use(a);
        contents.builtin = shadow && { name: tape.constantText(b)?.slice(1) ?? "", shadow };
        return shadow && calls.builtin(shadow, b);
      }
      case Op.Comparing:
        return calls.comparing(heap.use(a), b);
      case Op.Pair:
        return calls.sortPair(heap.use(a), b, c);
      case Op.Output:
        return this.output();
      case Op.Input:
        return this.input();
      case Op.Free:
        return this.free(a);
      case Op.Begin:
        return this.begin();
      case Op.HostValue:
        return this.hostValue(a, b);
    }
  }

  private step(site: number): void {
    const { tape, frames, timeline, program, comparisons } = this.recording;
    if (timeline.joinsNext) {
      tape.site = site;
      timeline.joinsNext = false;
    } else timeline.open(site);
    const frame = frames.top;
    const { scope = 0, statement } = program.flows[site];
    frame.site = site;
    frame.call = undefined;
    if (scope !== frame.scope) frames.moveTo(scope);
    if (statement === "loop") comparisons.forget();
    else if (statement === "leave") frame.returning = derived(UNDEFINED);
  }

  private output(): void {
    const { tape, timeline } = this.recording;
    timeline.resume();
    const from = tape.output.length;
    const text = this.texts.next().value;
    if (text === undefined) throw new RecordingLimit("output");
    tape.addOutput(text);
    tape.record(Kind.Output, 0, from, tape.output.length);
  }

  private input(): void {
    const { tape, timeline } = this.recording;
    const { recordFrom, input = [] } = this.request;
    const line = tape.typed.length;
    if (recordFrom && "inputs" in recordFrom && recordFrom.inputs === line + 1) this.begin();
    timeline.resume();
    tape.typed.push({ at: tape.output.length, text: input[line] });
    tape.record(Kind.Input, 0, line);
  }

  private free(code: number): void {
    const { tape, heap, timeline } = this.recording;
    timeline.resume();
    const block = heap.use(code);
    if (!block) return;
    heap.release(block);
    block.isFreed = true;
    tape.record(Kind.Free, 0, block.id);
  }

  private begin(): void {
    const { frames, timeline, program, builtins, heap, hostFrame, comparisons } = this.recording;
    const isRequestedCall = program.call !== undefined && !this.request.recordFrom;
    if (frames.stack.length === 1 && timeline.phase === "waiting") frames.moveTo(0);
    if (isRequestedCall) {
      frames.top.site = program.callSite;
      this.calls.hostArguments = this.hostArguments;
    }
    if (timeline.phase === "recording") return;
    timeline.beginRecording();
    heap.logAgain(hostFrame);
    comparisons.forget();
    builtins.clear();
  }

  private hostValue(slot: number, code: number): void {
    const { heap, hostFrame, frames, program } = this.recording;
    const input = heap.use(
      slot === HostSlot.Input ? code : (hostFrame.items[HostSlot.Input]?.code ?? UNDEFINED),
    );
    let value = confirmed(frames.top.received, code);
    if (slot === HostSlot.Input) {
      input?.items.forEach((item, index) => item && (item.identity = item.origin = index + 1));
      this.hostArguments[program.call?.input ?? 0] = value;
    } else if (slot === HostSlot.Target) {
      const identity = (input?.items.length ?? 0) + 1;
      value = { ...derived(code, identity), identity };
      this.hostArguments[program.call?.target ?? 0] = value;
    }
    heap.setItem(hostFrame, slot, value, SILENT);
  }

  /** The steps closed since the last chunk, once recording has begun and there are enough. */
  takeChunk(isWatched?: boolean): Chunk | undefined {
    const { tape, timeline } = this.recording;
    return timeline.phase === "recording" && tape.isWorthSending(isWatched)
      ? this.chunk()
      : undefined;
  }

  finish(): Chunk {
    const { tape, frames } = this.recording;
    tape.closeStep(frames.top.record);
    this.losses = findLosses(this.recording);
    return { ...this.chunk(), losses: lossTable(this.losses) };
  }

  private chunk(): Chunk {
    const program = this.hasSentProgram ? undefined : this.recording.program.map;
    this.hasSentProgram = true;
    return { ...this.recording.tape.takeChunk(), program };
  }
}
