/** Calls one function of a compiled program, in place of `main`. No harness is compiled for it. */
import type { Outcome } from "../../../trace/outcome.ts";
import { flattenPlain } from "../../flatten-plain.ts";
import type { Copies } from "../../copies.ts";
import type { CallRequest } from "../../request.ts";
import type { CppType } from "../debug/types.ts";
import type { Parameter } from "../ir/syntax.ts";
import { PTR, integer, type IrType } from "../ir/types.ts";
import type { Routine } from "../vm/code.ts";
import { offsetBy, type Pointer, type Scalars } from "../vm/host.ts";
import type { Process, Typed } from "../vm/process.ts";
import { trap } from "../vm/trap.ts";
import { Builder } from "./builder.ts";
import type { Binding, Choice } from "./choose.ts";
import { Copier } from "./copier.ts";
import { elementOfVector, withoutReference } from "./kinds.ts";

const scalarOf = (type: IrType): keyof Scalars =>
  (type.kind === "integer" ? `i${Math.max(type.bits, 8)}` : type.kind) as keyof Scalars;

/** The type of the value that a function leaves in its register. */
function resultTypeOf({ module, definition }: Routine): IrType | undefined {
  const instructions = module.body(definition).blocks.flatMap((block) => block.instructions);
  return instructions.find(({ opcode }) => opcode === "ret")?.operands[0]?.type;
}

export class RequestedCall {
  readonly request: CallRequest;
  readonly choice: Choice;
  readonly builder: Builder;
  /** For each parameter, the caller's variable that is passed, by value or by reference. */
  readonly places: Pointer[] = [];
  /** For a function that returns something. */
  result?: { place: Pointer; type: CppType };
  /** The callee builds its result in a place that is passed first. */
  hasResultParameter = false;
  readonly indexesRead = new Set<number>();
  private readonly process: Process;
  private given: Typed[] = [];
  private readonly results: unknown[] = [];

  constructor(process: Process, request: CallRequest, choice: Choice) {
    this.process = process;
    this.request = request;
    this.choice = choice;
    this.builder = new Builder(process);
  }

  private pass({ type, value, pastPrevious }: Binding, parameter: Parameter): Typed {
    const { memory } = this.process.host;
    const held = withoutReference(type);
    // An object that is passed by value is the callee's to change, so it is shared with no other argument.
    const place = this.builder.temporary(
      held,
      type.kind === "record" ? structuredClone(value) : value,
    );
    if (pastPrevious !== undefined && type.kind === "pointer") {
      const start = memory.load(this.places[this.places.length - 1], "ptr");
      memory.store(place, "ptr", offsetBy(start, pastPrevious * type.target.size));
    }
    this.places.push(place);
    const isInMemory =
      type.kind === "reference" || (type.kind === "record" && !parameter.name.endsWith(".coerce"));
    if (isInMemory) return { type: PTR, value: place };
    return { type: parameter.type, value: memory.load(place, scalarOf(parameter.type)) };
  }

  /** Builds the arguments. */
  prepare(): void {
    const { routine, bindings } = this.choice;
    const { parameters } = routine.module.body(routine.definition);
    const [type] = routine.info?.signature() ?? [];
    if (type.size > 0) this.result = { place: this.builder.temporary(type), type };
    this.places.length = 0;
    this.hasResultParameter = parameters[0]?.isResult ?? false;
    const skipped = Number(this.hasResultParameter);
    this.given = bindings.map((binding, index) => this.pass(binding, parameters[skipped + index]));
    if (skipped && this.result) this.given.unshift({ type: PTR, value: this.result.place });
  }

  get filledIn(): Outcome["filledIn"] {
    return this.choice.bindings.flatMap(({ name, value, argument, isSizeOfResult }, position) =>
      argument === undefined ? [{ position, text: isSizeOfResult ? name : String(value) }] : [],
    );
  }

  /** Notes each element of the input that is read from now on, by the program or by the library. */
  watchReads(): void {
    const { memory } = this.process;
    const { bindings } = this.choice;
    const index = bindings.findIndex(({ argument }) => argument === (this.request.input ?? NaN));
    const type = bindings[index] && withoutReference(bindings[index].type);
    const element = type?.kind === "pointer" ? type.target : type && elementOfVector(type);
    if (!element) return;
    // A `vector` starts with the pointer to its elements.
    const { block, address: start } = memory.pointerAt(this.places[index].address);
    if (block !== 0) memory.blocks.tap(block);
    memory.onRead = (address, length) => {
      const first = Math.max(0, Math.floor((address - start) / element.size));
      for (let at = first; start + at * element.size < address + length; at++)
        this.indexesRead.add(at);
    };
  }

  run(): void {
    const { seed, times } = this.request;
    if (seed !== undefined) this.process.library.functions.srand(seed as never);
    for (let turn = 0; turn < (times ?? 1); turn++) {
      // The callee may have used up an object that it was given by value.
      if (turn > 0) this.prepare();
      this.invoke();
      if (times !== undefined) this.results.push(this.returned(new Copier(this.process)));
    }
    this.process.memory.onRead = undefined;
  }

  private invoke(): void {
    const { process, result } = this;
    const type = resultTypeOf(this.choice.routine);
    const value = process.call(this.choice.routine, this.given, type ?? integer(32));
    if (!type || !result) return;
    if (process.isResultUnset) {
      const message = `\`${this.choice.routine.info?.name}\` returns an uninitialised value: one that has never been set. A local variable does not start at 0, so give it a value on every path.`;
      trap({ is: "said", kind: "uninitialized", message });
    }
    process.host.memory.store(result.place, scalarOf(type), value as never);
  }

  private returned(copier: Copier): unknown {
    const { result, places } = this;
    const { bindings } = this.choice;
    const sized = bindings.findIndex(({ isSizeOfResult }) => isSizeOfResult);
    let returned = result && copier.copy(result.place, result.type);
    if (result?.type.kind === "pointer" && sized >= 0 && Array.isArray(returned)) {
      returned = returned.slice(
        0,
        Math.max(0, Number(copier.copy(places[sized], withoutReference(bindings[sized].type)))),
      );
    }
    return returned;
  }

  copy(): Copies["call"] {
    const { process, places } = this;
    const { routine, bindings } = this.choice;
    const copier = new Copier(process);
    const args = this.request.args.map((given, argument) => {
      const index = bindings.findIndex((binding) => binding.argument === argument);
      const { type } = bindings[index];
      if (type.kind === "record") return given;
      const isArray = type.kind === "pointer" && Array.isArray(given);
      if (!isArray) return copier.copy(places[index], withoutReference(type));
      return copier.follow(
        process.host.memory.load(places[index], "ptr"),
        type.target,
        given.length,
      );
    });
    const returned = this.request.times === undefined ? this.returned(copier) : this.results;
    return { name: routine.info?.name ?? "", text: flattenPlain([returned, args]) };
  }
}
