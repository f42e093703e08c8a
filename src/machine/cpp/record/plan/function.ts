/** Chooses the probes of one of the program's functions. */
import type { Position } from "../../../../trace/state.ts";
import type { Expression } from "../../debug/expression-tree.ts";
import { Expressions } from "../../debug/expressions.ts";
import { calleeOf, type BasicBlock, type Instruction } from "../../ir/syntax.ts";
import { PTR } from "../../ir/types.ts";
import type { Routine } from "../../vm/code.ts";
import type { Link } from "../../vm/link.ts";
import { formOf } from "../mirror/forms.ts";
import { CallPlanner, onlyLooks } from "./calls.ts";
import { planComparison, planNullTest } from "./comparisons.ts";
import type { MarkerFacts } from "./markers.ts";
import { Operands, formIn, nameOf } from "./operands.ts";
import type { CallPlan, FunctionPlan, Probe, StepPlan } from "./probes.ts";
import type { Sites, Spot } from "./sites.ts";
import { StepRules } from "./steps.ts";
import type { VariableList } from "./variables.ts";

/** The names that Clang gives to blocks. */
const UNWINDING =
  /^(lpad|ehcleanup|eh\.|catch\.(dispatch|fallthrough)|terminate|arraydestroy\.body|unreachable)/;
const PASSED = /^(if\.then|(while|for|do)\.body)/;
const FAILED = /^(if\.else|(if|while|for|do)\.end|while\.exit|for\.cond\.cleanup)/;
/** These go on with the expression of the block before. */
const MIDWAY = /^(l(and|or)\.[lr]hs|cond\.(true|false))/;
const ASSIGNMENT = /^(<<|>>|[-+*/%&|^])?=$/;

export interface Planning {
  link: Link;
  sites: Sites;
  variables: VariableList;
  markers: MarkerFacts;
  /** Gives the number of a list of probes. */
  number(probes: Probe[]): number;
}

export class FunctionPlanner {
  private readonly planning: Planning;
  private readonly routine: Routine;
  private readonly operands: Operands;
  private readonly expressions: Expressions;
  private readonly steps: StepRules;
  private readonly calls = new Map<Instruction, CallPlan>();
  private readonly before = new Map<Instruction, Probe[]>();
  private readonly after = new Map<Instruction, Probe>();

  constructor(planning: Planning, routine: Routine, position: Position) {
    this.planning = planning;
    this.routine = routine;
    this.expressions = new Expressions(planning.link, routine);
    this.steps = new StepRules(this.expressions, planning.sites);
    this.operands = new Operands(this.expressions, planning.sites, position);
  }

  plan(index: number, header: number): FunctionPlan {
    const { planning, routine, operands, calls, before, after } = this;
    const { sites, variables } = planning;
    for (const [instruction, probe] of variables.declare(index, routine, operands))
      after.set(instruction, probe);
    const bindings = variables.bind(index, routine, operands);
    for (const block of routine.module.body(routine.definition).blocks) this.block(block);
    for (const [instruction, held] of operands.held) {
      const probe = instruction.opcode === "load" ? this.load(instruction) : calls.get(instruction);
      if (!probe) continue;
      probe.held = held;
      after.set(instruction, probe);
    }
    const lists = Map.groupBy([...after, ...bindings], ([instruction]) => instruction);
    return {
      index,
      header,
      variables: sites.map.functions[index].slots.map((number) => variables.plans[number]),
      calls,
      probes: {
        before: new Map(
          [...before].map(([instruction, list]) => [instruction, planning.number(list)]),
        ),
        after: new Map(
          [...lists].map(([at, list]) => [at, planning.number(list.map(([, probe]) => probe))]),
        ),
      },
      isPredicate: formOf(routine.info?.signature()[0]).kind === "bool",
    };
  }

  private addBefore(instruction: Instruction, probe: Probe): void {
    this.before.set(instruction, [...(this.before.get(instruction) ?? []), probe]);
  }

  private block({ label, instructions }: BasicBlock): void {
    const { sites } = this.planning;
    let current: StepPlan | undefined;
    for (const instruction of instructions) {
      const spot = sites.spotOf(this.routine.module, instruction);
      if (spot && !UNWINDING.test(label) && this.steps.beginsStep(instruction, spot)) {
        const step = sites.stepAt(spot);
        const isAgain = !current && step.test === "each" && label.startsWith("for.inc");
        const isMidway =
          !current &&
          (MIDWAY.test(label) || (instruction.opcode === "br" && /^l(and|or)\./.test(label)));
        if (step !== current && !isMidway)
          this.addBefore(instruction, { kind: "step", step, isAgain });
        current = step;
        const site = sites.map.sites[step.site];
        if (instruction.opcode === "declare" && site.statement === "expression")
          site.statement = "declare";
        const probe = this.after.get(instruction);
        if (probe?.kind === "declare" && step.kind === "catch") probe.variable.isOutermost = false;
      }
      this.instruction(instruction, spot, instructions);
    }
  }

  private instruction(
    instruction: Instruction,
    spot: Spot | undefined,
    block: Instruction[],
  ): void {
    const { opcode, operands, targets, name = "" } = instruction;
    if (opcode === "ret") return this.leave(instruction);
    if (opcode === "call") return this.call(instruction, spot, block);
    if (opcode === "br" && operands.length > 0) {
      const verdicts = targets
        .toReversed()
        .map((to) => PASSED.test(to) || (FAILED.test(to) ? false : undefined));
      if (verdicts.every((each) => each === undefined) || this.steps.isHousekeeping(operands[0]))
        return;
      const condition = this.operands.input(operands[0], formIn(operands[0].type, undefined));
      return this.addBefore(instruction, { kind: "test", condition, verdicts });
    }
    if (!spot) return;
    if (opcode === "br" && this.steps.isEndless(instruction, spot))
      this.addBefore(instruction, { kind: "test", verdicts: [true] });
    else if (opcode === "store") this.store(instruction, spot);
    else if (opcode === "load" && !name.startsWith("vtable")) {
      const place = this.expressions.place(operands[0], instruction.type);
      this.planning.markers.noteAccess(place);
      const isVariable =
        place.kind === "variable" && this.expressions.definitionOf(operands[0])?.opcode !== "load";
      const access = isVariable ? undefined : this.operands.access(place);
      if (access) this.load(instruction).access = access;
    } else if (name.startsWith("tobool") && operands[0].type.kind === "ptr") {
      const comparing = planNullTest(this.operands, instruction);
      if (comparing) this.after.set(instruction, { kind: "compare", ...comparing });
    } else if (opcode.endsWith("cmp") && name.startsWith("cmp")) {
      const comparing = planComparison(this.operands, instruction, operands, spot);
      if (comparing) this.after.set(instruction, { kind: "compare", ...comparing });
      this.planning.markers.noteComparison(
        spot.text,
        operands.map((each) => this.expressions.value(each)),
      );
    }
  }

  private load(instruction: Instruction): Probe & { kind: "load" } {
    const known = this.after.get(instruction);
    if (known?.kind === "load") return known;
    const { operands, expressions } = this;
    const [address] = instruction.operands;
    const form = formIn(instruction.type, expressions.place(address, instruction.type).type);
    const place = operands.input(address, form, true);
    const probe = {
      kind: "load",
      place,
      held: -1,
      access: undefined,
      through: operands.through(address),
    } as const;
    this.after.set(instruction, probe);
    return probe;
  }

  private store(instruction: Instruction, spot: Spot): void {
    const { operands, expressions } = this;
    const [value, address] = instruction.operands;
    if (this.steps.isHousekeeping(address) || nameOf(address).startsWith("__")) return;
    const isVirtualTable =
      value.kind === "offset" && value.base.kind === "global" && value.base.name.startsWith("_ZTV");
    if (isVirtualTable) return;
    const input = operands.value(value);
    const result = nameOf(address) === "retval" && expressions.definitionOf(address);
    if (result)
      return void this.after.set(instruction, {
        kind: "hold",
        held: operands.hold(result),
        value: input,
      });
    const isTemporary = nameOf(address).includes(".tmp");
    const place: Expression = isTemporary
      ? { kind: "unknown" }
      : expressions.place(address, value.type);
    this.planning.markers.noteStore(place, spot.text, expressions.value(value));
    // A letter is changed by writing its whole string.
    const isLetter = place.kind === "subscript" && formOf(place.base.type).kind === "string";
    const declares = spot.statement.isInitialiser ?? (this.routine.info?.isImplicit || undefined);
    const written = ASSIGNMENT.test(spot.text) ? spot.file.operand(spot.token, -1) : undefined;
    this.after.set(instruction, {
      kind: "store",
      place: operands.input(address, formIn(value.type, place.type), true),
      slot: operands.slots.get(nameOf(address)) ?? -1,
      value: input,
      access: operands.access(isLetter ? place.base : place, written, declares),
    });
  }

  private call(instruction: Instruction, spot: Spot | undefined, block: Instruction[]): void {
    const { planning, routine, operands, expressions } = this;
    if (/^llvm\.(?!mem)/.test(calleeOf(instruction) ?? "")) return;
    const following = (): Instruction[] =>
      routine.module
        .body(routine.definition)
        .blocks.find(({ label }) => label === instruction.targets[0])?.instructions ?? block;
    const call = new CallPlanner(planning.link, routine, operands).plan(
      instruction,
      spot,
      following,
    );
    if (call.role === "destroys" && spot) call.step = planning.sites.stepAt(spot);
    this.calls.set(instruction, call);
    if (!onlyLooks(call)) this.after.set(instruction, call);
    const given = instruction.operands.slice(1).map((each) => expressions.argument(each));
    planning.markers.noteCall(expressions.calleeInfo(instruction), given);
  }

  private leave(instruction: Instruction): void {
    const { routine, operands } = this;
    const [returned] = routine.info?.signature() ?? [];
    if (!returned || returned.kind === "void") return;
    const { parameters, definitions } = routine.module.body(routine.definition);
    const [value] = instruction.operands;
    const form = formOf(returned);
    const name =
      parameters.find(({ isResult }) => isResult)?.name ??
      (!form.isScalar && definitions.has("retval") && "retval");
    if (name)
      this.addBefore(instruction, {
        kind: "return",
        value: operands.input({ kind: "local", name, type: PTR }, form, true),
      });
    else if (value)
      this.addBefore(instruction, { kind: "return", value: operands.value(value, returned) });
  }
}
