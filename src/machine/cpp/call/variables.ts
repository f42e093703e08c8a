import type { Copies } from "../../copies.ts";
import { flattenPlain } from "../../flatten-plain.ts";
import { variableInfo } from "../debug/info.ts";
import type { CppType } from "../debug/types.ts";
import type { Process } from "../vm/process.ts";
import { Copier } from "./copier.ts";

/** Copies out the variables that a request reads: globals, and `main`'s own as each one ends. */
export class ReadVariables {
  private readonly process: Process;
  private readonly names: string[];
  private readonly copies: Copies["variables"] = {};

  constructor(process: Process, names: string[] = []) {
    this.process = process;
    this.names = names;
    if (names.length === 0) return;
    process.stack.onEnding = (block, { routine, variable }) => {
      if (variable && routine.info?.name === "main") this.keep(variable.name, variable.type, block);
    };
  }

  private keep(name: string, type: CppType, block: number): void {
    if (!this.names.includes(name)) return;
    const place = { block, address: this.process.memory.blocks.startOf(block) };
    this.copies[name] = flattenPlain([new Copier(this.process).copy(place, type)]);
  }

  /** Call before the globals' destructors run. */
  keepGlobals(): void {
    const { link } = this.process.program;
    for (const { module, definition, pointer } of this.names.length > 0 ? link.globals : []) {
      if (definition.debug === undefined) continue;
      const { name, type, file } = variableInfo(link.types, module.node(definition.debug));
      if (file && !Object.hasOwn(this.copies, name)) this.keep(name, type, pointer.block);
    }
  }

  get variables(): Copies["variables"] {
    return this.copies;
  }
}
