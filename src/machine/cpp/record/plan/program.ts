/** A program that is ready to be recorded. */
import type { FunctionMap, ProgramMap } from "../../../../trace/program-map.ts";
import type { SourceFiles } from "../../compiler/compiler.ts";
import { ownFileOf } from "../../debug/info.ts";
import type { IrModule } from "../../ir/module.ts";
import { calleeOf, type FunctionBody } from "../../ir/syntax.ts";
import type { Routine } from "../../vm/code.ts";
import type { Link } from "../../vm/link.ts";
import type { Probes } from "../../vm/observer.ts";
import { Program } from "../../vm/program.ts";
import { formOf } from "../mirror/forms.ts";
import { isConstructor } from "./calls.ts";
import { FunctionPlanner, type Planning } from "./function.ts";
import { MarkerFacts } from "./markers.ts";
import type { FunctionPlan, Probe } from "./probes.ts";
import { Sites } from "./sites.ts";
import { VariableList } from "./variables.ts";

/** The call operators through which the library's algorithms compare two values. */
const COMPARES = /^_ZNKSt3__2(6__less|4less|7greater|10__equal_to)I.*?Ecl/;
const TICK = 0;

const initialisesGlobal = ({ symbol }: Routine): boolean =>
  symbol.startsWith("__cxx_global_var_init");

/** A constructor or a destructor has several forms in IR, and all but one only pass the call on. */
function passesOn(link: Link, { module, definition, info, symbol }: Routine): boolean {
  const declaration = info?.node.node("declaration");
  if (!info || !declaration || !(isConstructor(info) || info.name.startsWith("~"))) return false;
  return module.body(definition).blocks.some(({ instructions }) =>
    instructions.some((instruction) => {
      const name = calleeOf(instruction) ?? symbol;
      const isLater = name.length === symbol.length && name > symbol;
      const callee = isLater ? link.callee(module, name) : "";
      return typeof callee !== "string" && callee.info?.node.node("declaration") === declaration;
    }),
  );
}

/** Those that the student wrote. The map of a trace is sent first, so all are planned before any runs. */
function steppedRoutines(link: Link): Set<Routine> {
  const routines = new Set<Routine>();
  for (const module of link.modules) {
    for (const { kind, name, debug } of module.symbols.values()) {
      if (kind !== "function" || debug === undefined) continue;
      if (!name.startsWith("__cxx_global_var_init") && ownFileOf(module.node(debug)) === undefined)
        continue;
      const routine = link.callee(module, name);
      if (typeof routine === "string") continue;
      const isWritten = !routine.info?.isImplicit && !passesOn(link, routine);
      if (isWritten || initialisesGlobal(routine)) routines.add(routine);
    }
  }
  return routines;
}

function describe({ info }: Routine, site: number): FunctionMap {
  if (!info) return { name: "", site, slots: [] };
  const isLambda = info.name === "operator()" && formOf(info.owner).name === "lambda";
  const role = isConstructor(info)
    ? "constructor"
    : info.name.startsWith("~")
      ? "destructor"
      : undefined;
  const returns = formOf(info.signature()[0]).name;
  return { name: isLambda ? "anonymous" : info.name, site, slots: [], role, returns };
}

export class ProgramPlan {
  readonly program: Program;
  readonly map: ProgramMap;
  readonly functions = new Map<Routine, FunctionPlan>();
  /** By the numbers that the interpreter is given. */
  readonly probes: Probe[][] = [[{ kind: "tick" }]];
  readonly globals: VariableList["globals"];

  constructor(modules: IrModule[], files: SourceFiles) {
    this.program = new Program(modules, (routine, body) => this.probesOf(routine, body));
    const { link } = this.program;
    const sites = new Sites(files);
    const routines = [...steppedRoutines(link)];
    const units = new Set(routines.flatMap(({ info }) => info?.node.node("unit") ?? []));
    const variables = new VariableList(link, sites, [...units]);
    const markers = new MarkerFacts(variables, sites.map);
    const planning: Planning = {
      link,
      sites,
      variables,
      markers,
      number: (list) => this.probes.push(list) - 1,
    };
    this.map = sites.map;
    this.globals = variables.globals;
    for (const routine of routines) {
      const position = routine.info?.position ?? { file: "", line: 1 };
      const header = sites.add(position, { statement: "enter" });
      const index = initialisesGlobal(routine)
        ? 0
        : this.map.functions.push(describe(routine, header)) - 1;
      if (routine.info) markers.noteFunction(routine.info, index);
      this.functions.set(
        routine,
        new FunctionPlanner(planning, routine, position).plan(index, header),
      );
    }
    markers.finish();
  }

  private probesOf(routine: Routine, { blocks }: FunctionBody): Probes | undefined {
    if (!COMPARES.test(routine.symbol)) return this.functions.get(routine)?.probes;
    return { before: new Map([[blocks[0].instructions[0], TICK]]), after: new Map() };
  }
}
