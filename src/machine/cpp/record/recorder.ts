/** Watches one run of a C++ program, and writes its trace. */
import { Kind, lossTable } from "../../../trace/log.ts";
import type { Outcome, Problem } from "../../../trace/outcome.ts";
import type { Position } from "../../../trace/state.ts";
import type { Listener } from "../../language.ts";
import { Tape } from "../../record/tape.ts";
import type { RequestedCall } from "../call/requested-call.ts";
import { plainName } from "../debug/types.ts";
import type { Pointer } from "../vm/host.ts";
import type { Observer } from "../vm/observer.ts";
import type { Process } from "../vm/process.ts";
import type { Frame } from "../vm/code.ts";
import { Trap } from "../vm/trap.ts";
import { Accesses } from "./accesses.ts";
import { Calls } from "./calls.ts";
import { Effects } from "./effects.ts";
import { HostCall } from "./host-call.ts";
import { pointerIn } from "./mirror/bytes.ts";
import { SILENT, type Cell } from "./mirror/cells.ts";
import { Mirror } from "./mirror/mirror.ts";
import { OperandReader } from "./operands.ts";
import type { Probe } from "./plan/probes.ts";
import type { ProgramPlan } from "./plan/program.ts";
import { Timeline } from "./timeline.ts";
import { Variables } from "./variables.ts";

/** Adding to a map allocates a node, and perhaps a key's letters, a value's room and more buckets. */
const RECENT_BLOCKS = 6;

export class Recorder implements Observer {
  private readonly tape = new Tape();
  private readonly plan: ProgramPlan;
  private readonly process: Process;
  private readonly listener: Listener;
  private readonly mirror: Mirror;
  private readonly timeline: Timeline;
  private readonly operands: OperandReader;
  private readonly variables: Variables;
  private readonly accesses: Accesses;
  private readonly calls: Calls;
  private readonly effects: Effects;
  private hostCall?: HostCall;
  private hasSentProgram = false;
  private dated?: Map<number, number>;

  constructor(plan: ProgramPlan, process: Process, listener: Listener) {
    this.plan = plan;
    this.process = process;
    this.listener = listener;
    const mirror = (this.mirror = new Mirror(process.memory, plan.program.link, this.tape));
    const timeline = (this.timeline = new Timeline(process, mirror));
    const operands = (this.operands = new OperandReader(process, mirror, timeline));
    this.variables = new Variables(mirror, timeline, operands);
    this.accesses = new Accesses(mirror, timeline, operands, this.variables);
    this.calls = new Calls(process.stack, mirror, timeline, operands, this.variables);
    this.effects = new Effects(mirror, timeline, operands, this.accesses);
  }

  /** Call before the run. Like the run, it may meet a limit. */
  begin(call?: RequestedCall): void {
    const input = call?.request.args[call.request.input ?? -1];
    if (Array.isArray(input)) this.mirror.declareInput(input.length);
    this.process.memory.observer = this;
    this.variables.showGlobals(this.plan.globals);
    if (!call) return;
    this.hostCall = new HostCall(call, this.mirror);
    this.hostCall.showArguments(this.operands);
    this.calls.requested = { routine: call.choice.routine, given: this.hostCall.given };
  }

  /** Call once the requested call has returned. */
  showResult(): void {
    this.hostCall?.showResult(this.timeline.root.received);
  }

  probe(number: number): void {
    const probes = this.plan.probes[number];
    for (let at = 0; at < probes.length; at++) this.handle(probes[at]);
  }

  private handle(probe: Probe): void {
    const { timeline, accesses } = this;
    switch (probe.kind) {
      case "step":
        return timeline.begin(probe.step, probe.isAgain);
      case "load":
        return accesses.load(probe);
      case "store":
        return accesses.store(probe);
      case "compare":
        return accesses.compare(probe);
      case "test":
        return accesses.test(probe);
      case "call":
        this.effects.after(probe);
        return this.variables.followCatch(probe.name);
      case "declare":
        return this.variables.declare(probe);
      case "bind":
      case "unbind":
        return this.variables.bind(probe);
      case "hold":
        return void (timeline.top.held[probe.held] = this.operands.known(probe.value));
      case "return":
        return this.calls.returning(probe.value);
      case "tick":
        timeline.top.ticks++;
    }
  }

  entered(frame: Frame): void {
    const plan = this.plan.functions.get(frame.routine);
    if (plan) this.calls.enter(plan, frame);
  }

  left(frame: Frame, how: "return" | "throw"): void {
    if (frame === this.timeline.top.frame) this.calls.leave(how);
  }

  began(block: number): void {
    const { recent } = this.mirror;
    if (this.process.memory.blocks.originOf(block)?.kind !== "heap") return;
    if (recent.unshift(block) > RECENT_BLOCKS) recent.pop();
  }

  ending(block: number): void {
    const { mirror, operands } = this;
    if (operands.carried.size > 0) operands.carried.delete(block);
    if (mirror.originals.size > 0) mirror.originals.delete(block);
    if (mirror.allocations.has(block)) {
      this.timeline.reach();
      return mirror.allocations.free(block);
    }
    const region = mirror.regions.lowest(block);
    const cell = region?.cell;
    if (!cell || cell.block !== block || region?.isStale) return;
    if (cell.holder.kind !== "frame") cell.holder.owner?.inner?.lose?.(cell);
    else if (this.timeline.top.borrowed[cell.slot] !== region) this.variables.end(cell);
  }

  wrote(block: number, address: number, length: number): void {
    this.mirror.regions.touch(block, address, address + length, this.mirror.mark);
  }

  printed(text: string): void {
    const { tape } = this;
    this.timeline.resume();
    const from = tape.output.length;
    tape.addOutput(text);
    tape.record(Kind.Output, 0, from, tape.output.length);
  }

  typed(text: string): void {
    const { tape } = this;
    this.timeline.resume();
    tape.record(Kind.Input, 0, tape.typed.push({ at: tape.output.length, text }) - 1);
  }

  threw(exception: number): void {
    const { mirror, timeline, process } = this;
    const { memory } = process;
    timeline.resume();
    timeline.isUnwinding = true;
    const type = process.exceptions.typeName(exception);
    const object = { block: exception, address: memory.blocks.startOf(exception) };
    const { block, address } = pointerIn(memory, object, 0);
    let code = mirror.writer.scalar(0, plainName(type));
    if (type === "int") code = mirror.writer.number(memory.data.getInt32(object.address, true));
    else if (/^(const )?char( const)?\*$/.test(type))
      code = mirror.scalars.terminated(block, address);
    this.tape.record(Kind.Throw, 0, code);
  }

  pulse(): void {
    if (this.tape.isWorthSending(this.listener.isWatched)) this.send();
  }

  private send(losses?: ReturnType<typeof lossTable>): void {
    const program = this.hasSentProgram ? undefined : this.plan.map;
    this.hasSentProgram = true;
    this.listener.onChunk({ ...this.tape.takeChunk(), program, ...(losses && { losses }) });
  }

  /** Sends the last chunk. A run that was stopped ends on the line that it had reached. */
  finish(
    status: Outcome["status"],
  ): Pick<Outcome, "steps" | "comparisons" | "writes" | "builtins"> {
    const { tape, timeline, mirror } = this;
    try {
      if (status === "error" || status === "waiting") {
        timeline.reach();
        this.variables.showDeclaring();
        mirror.flush(SILENT);
      }
    } catch (error) {
      // There is no room for another step, so the trace ends one short.
      if (!(error instanceof Trap)) throw error;
    }
    tape.closeStep(timeline.top.record);

    this.send(lossTable(this.losses));
    const { step: steps, comparisons, writes } = tape;
    return { steps, comparisons, writes, builtins: [...this.effects.builtins] };
  }

  /** The block that a faulty access or `delete` was aimed at. */
  describe(pointer: Pointer): Pick<Problem, "block" | "address"> {
    const { block, address } = pointer;
    return {
      block: this.mirror.allocations.historyOf(block),
      address: this.mirror.realAddress(block, address),
    };
  }

  /** Of the blocks that one line has leaked, the one that was lost first. Call once the program has ended. */
  describeLeak(blocks: number[]): Pick<Problem, "block" | "step"> {
    const leaks = blocks.map((each) => {
      const block = this.mirror.allocations.historyOf(each);
      return { block, step: block && this.losses.get(block.id) };
    });
    return leaks.reduce((first, leak) =>
      (leak.step ?? Infinity) < (first.step ?? Infinity) ? leak : first,
    );
  }

  /** Nothing for a step that is on no line of the program, as a requested call's own are. */
  positionOf(step: number): Position | undefined {
    const { tape } = this;
    const site = step === tape.step ? tape.site : tape.siteOf(step);
    if (!site) return undefined;
    const { files, sites } = this.plan.map;
    return { file: files[sites[site].file].name, line: sites[site].line };
  }

  /** By the id of the object. */
  private get losses(): Map<number, number> {
    const variables = (): Cell[] =>
      [...this.timeline.stack, this.hostCall].flatMap(
        (holder) => holder?.cells.flatMap((cell) => cell ?? []) ?? [],
      );
    return (this.dated ??= this.mirror.allocations.losses(variables()));
  }
}
