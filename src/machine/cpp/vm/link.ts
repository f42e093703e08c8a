/** Joins a program's modules: finds what each symbol means, and gives it an address. */
import { functionInfo, type FunctionInfo } from "../debug/info.ts";
import { Types } from "../debug/types.ts";
import { IrModule, type IrFunction, type IrGlobal, type IrSymbol } from "../ir/module.ts";
import { roundUp } from "../ir/types.ts";
import { FIRST_GLOBAL, FUNCTIONS } from "./blocks.ts";
import type { Code, Routine } from "./code.ts";
import type { Pointer } from "./host.ts";
import { prelude } from "./prelude.ts";

/** Below these lie the null page and the functions' addresses. */
const FUNCTIONS_START = 0x1000;
const GLOBALS_START = 0x4000;

export interface Global {
  module: IrModule;
  definition: IrGlobal;
  pointer: Pointer;
  size: number;
}

export interface Definition {
  module: IrModule;
  symbol: IrSymbol;
}

const isDefined = (symbol: IrSymbol): boolean =>
  symbol.kind === "alias" ||
  (symbol.kind === "function" ? symbol.text : symbol.initial) !== undefined;

class LinkedRoutine implements Routine {
  readonly symbol: string;
  readonly module: IrModule;
  readonly definition: IrFunction;
  readonly info: FunctionInfo | undefined;
  readonly isOwn: boolean;
  code: Code | undefined = undefined;

  constructor(types: Types, module: IrModule, definition: IrFunction) {
    const { name, debug } = definition;
    this.symbol = name;
    this.module = module;
    this.definition = definition;
    this.info = debug === undefined ? undefined : functionInfo(types, module.node(debug));
    this.isOwn = this.info?.position !== undefined || name.startsWith("__cxx_global_var_init");
  }
}

export class Link {
  /** The program's own, and then the prelude. */
  readonly modules: IrModule[];
  readonly types: Types;
  /** In the order of their blocks. */
  readonly globals: Global[] = [];
  readonly globalsEnd: number;
  /** Second definitions of what may be defined only once. */
  readonly duplicates: Definition[] = [];
  private readonly shared = new Map<string, Definition>();
  private readonly globalOf = new Map<IrSymbol, Global>();
  private readonly routines = new Map<IrSymbol, Routine>();
  /** The functions whose addresses have been taken. */
  private readonly pointedTo: (Routine | string)[] = [];

  constructor(modules: IrModule[]) {
    for (const module of modules) this.add(module);
    const runtime = new IrModule(prelude(this.undefinedSymbols.map(({ symbol }) => symbol.name)));
    this.add(runtime);
    this.modules = [...modules, runtime];
    this.types = new Types((name) => modules.map((each) => each.findClass(name)).find(Boolean));

    let address = GLOBALS_START;
    for (const module of this.modules) {
      for (const definition of module.symbols.values()) {
        if (definition.kind !== "variable" || definition.name.startsWith("llvm.")) continue;
        if (this.resolve(module, definition.name)?.symbol !== definition) continue;
        const { size, align } = definition.type;
        const pointer = {
          block: FIRST_GLOBAL + this.globals.length,
          address: roundUp(address, align),
        };
        const global = { module, definition, pointer, size };
        this.globals.push(global);
        this.globalOf.set(definition, global);
        address = pointer.address + size;
      }
    }
    this.globalsEnd = roundUp(address, 4096);
  }

  private add(module: IrModule): void {
    for (const symbol of module.symbols.values()) {
      if (symbol.linkage === "internal") continue;
      const rank = (each: IrSymbol): number =>
        isDefined(each) ? (each.linkage === "weak" ? 1 : 2) : 0;
      const earlier = this.shared.get(symbol.name)?.symbol;
      if (!earlier || rank(symbol) > rank(earlier))
        this.shared.set(symbol.name, { module, symbol });
      else if (rank(symbol) === 2 && symbol.kind !== "alias")
        this.duplicates.push({ module, symbol });
    }
  }

  /** Those that the host must provide, or else the program has left out. */
  get undefinedSymbols(): Definition[] {
    return [...this.shared.values()].filter(({ symbol }) => !isDefined(symbol));
  }

  /** If it has, nothing can be known of a pointer until that function passes it on. */
  get hasOwnOperatorDelete(): boolean {
    return [...this.shared.values()].some(
      ({ symbol }) => /^_Z(N\d\w+)?d[la]E?Pvm?$/.test(symbol.name) && isDefined(symbol),
    );
  }

  /** As `module` means it, or with no module, as all do. */
  resolve(module: IrModule | undefined, name: string): Definition | undefined {
    const own = module?.symbols.get(name);
    const found =
      module && own?.linkage === "internal" ? { module, symbol: own } : this.shared.get(name);
    return found?.symbol.kind === "alias" ? this.resolve(found.module, found.symbol.target) : found;
  }

  /** Its name, if the program has no such function. */
  callee(module: IrModule | undefined, name: string): Routine | string {
    const found = this.resolve(module, name);
    if (found?.symbol.kind !== "function" || found.symbol.text === undefined) return name;
    const routine =
      this.routines.get(found.symbol) ?? new LinkedRoutine(this.types, found.module, found.symbol);
    this.routines.set(found.symbol, routine);
    return routine;
  }

  global(module: IrModule | undefined, name: string): Global | undefined {
    const found = this.resolve(module, name);
    return found && this.globalOf.get(found.symbol);
  }

  addressOf(module: IrModule | undefined, name: string): Pointer {
    const global = this.global(module, name);
    if (global) return global.pointer;
    const callee = this.callee(module, name);
    if (!this.pointedTo.includes(callee)) this.pointedTo.push(callee);
    return { block: FUNCTIONS, address: FUNCTIONS_START + 2 * this.pointedTo.indexOf(callee) };
  }

  calleeAt({ block, address }: Pointer): Routine | string | undefined {
    return block === FUNCTIONS ? this.pointedTo[(address - FUNCTIONS_START) / 2] : undefined;
  }

  globalAt(block: number): Global | undefined {
    return this.globals[block - FIRST_GLOBAL];
  }

  /** What initialises the globals, in the order to call them. */
  get constructors(): (Routine | string)[] {
    return this.modules.flatMap((module) => {
      const list = module.symbols.get("llvm.global_ctors");
      if (list?.kind !== "variable" || list.initial?.kind !== "aggregate") return [];
      return list.initial.members.flatMap((entry) => {
        const callee = entry.kind === "aggregate" ? entry.members[1] : undefined;
        return callee?.kind === "global" ? [this.callee(module, callee.name)] : [];
      });
    });
  }
}
