/** Lists the program's variables in its map. */
import type { VariableMap } from "../../../../trace/program-map.ts";
import { ownFileOf, variableInfo, type VariableInfo } from "../../debug/info.ts";
import type { MetadataNode } from "../../ir/metadata.ts";
import type { Instruction } from "../../ir/syntax.ts";
import { integer } from "../../ir/types.ts";
import type { Routine } from "../../vm/code.ts";
import { isLifetimeMarker } from "../../vm/decode/promotion.ts";
import type { Pointer } from "../../vm/host.ts";
import type { Link } from "../../vm/link.ts";
import { formOf } from "../mirror/forms.ts";
import { nameOf, type Operands } from "./operands.ts";
import type { Input, Probe, ProbeOf, VariablePlan } from "./probes.ts";
import type { Sites } from "./sites.ts";

export interface GlobalPlan {
  variable: VariablePlan;
  pointer?: Pointer;
  /** The bits of a constant that has been given no place in memory. */
  constant?: bigint;
}

/** Its operands, but for an address that it only reads, writes or marks. */
function keptOperands(instruction: Instruction): Instruction["operands"] {
  const { opcode, operands } = instruction;
  if (opcode === "load" || opcode === "declare" || isLifetimeMarker(instruction)) return [];
  return opcode === "store" ? operands.slice(0, 1) : operands;
}

export class VariableList {
  readonly globals: GlobalPlan[] = [];
  /** By their numbers in the map. */
  readonly plans: VariablePlan[] = [];
  readonly numbers = new Map<MetadataNode, number>();
  private readonly link: Link;
  private readonly sites: Sites;

  /** `units` describe the files that were compiled. */
  constructor(link: Link, sites: Sites, units: MetadataNode[]) {
    this.link = link;
    this.sites = sites;
    const found = new Map<
      string,
      Omit<GlobalPlan, "variable"> & { node: MetadataNode; info: VariableInfo }
    >();
    const note = (
      described: MetadataNode | undefined,
      where: Omit<GlobalPlan, "variable">,
    ): void => {
      const node = described?.node("var");
      if (!node?.text("name") || ownFileOf(node) === undefined) return;
      const info = variableInfo(link.types, node);
      // Each file that includes a constant has its own. The static variables of templates differ.
      const key = JSON.stringify([
        info.file,
        info.line,
        info.name,
        where.pointer && info.scope?.kind === "DISubprogram" && info.scope.id,
      ]);
      if (!found.has(key)) found.set(key, { node, info, ...where });
    };
    for (const {
      module,
      definition: { debug },
      pointer,
    } of link.globals) {
      if (debug !== undefined) note(module.node(debug), { pointer });
    }
    for (const described of units.flatMap((unit) => unit.nodes("globals"))) {
      const [, digits] = /DW_OP_constu, (\d+)/.exec(described?.word("expr") ?? "") ?? [];
      if (digits) note(described, { constant: BigInt(digits) });
    }
    for (const { node, info, ...where } of [...found.values()].sort(
      (a, b) => a.info.line - b.info.line,
    )) {
      const owner = node.node("declaration")?.node("scope")?.text("name");
      const name = owner ? `${owner}::${info.name}` : info.name;
      this.globals.push({ variable: this.add(0, { ...info, name }, node), ...where });
    }
  }

  /** `owner` differs from `user` for what a lambda has captured. */
  add(user: number, info: VariableInfo, node?: MetadataNode, owner = user): VariablePlan {
    const { sites } = this;
    const { variables, functions } = sites.map;
    const { name } = info;
    const form = formOf(info.type);
    const isParameter = info.parameter > 0 || undefined;
    const size = form.size || undefined;
    const entry: VariableMap = {
      name,
      file: sites.fileIndex(info.file),
      owner,
      isParameter,
      type: form.name,
      size,
    };
    const number = variables.push(entry) - 1;
    if (node) this.numbers.set(node, number);
    return (this.plans[number] = {
      slot: functions[user].slots.push(number) - 1,
      form,
      site: sites.add(info, { text: name, declares: true }),
      argument: -1,
      isBorrowed: false,
      isPrivate: false,
      isSelf: name === "this",
      isOutermost: info.scope?.kind === "DISubprogram",
      isPosition: false,
    });
  }

  /** The probes of a function's structured bindings, by the instructions that they follow. */
  bind(index: number, { module, definition }: Routine, operands: Operands): [Instruction, Probe][] {
    const instructions = module.body(definition).blocks.flatMap((block) => block.instructions);
    return [...operands.expressions.bindings].flatMap(([name, declarations]) => {
      const parts = declarations.map(({ variable = 0, offset = 0 }) => {
        const node = module.node(variable);
        return { variable: this.add(index, variableInfo(this.link.types, node), node), offset };
      });
      const [
        {
          operands: [address],
          isIndirect = false,
        },
      ] = declarations;
      const probe = { whole: operands.input(address, formOf(), true), isIndirect, parts };
      const [first, ...rest] = instructions
        .slice(instructions.indexOf(declarations[0]))
        .filter(
          (each) =>
            each.opcode !== "declare" && each.operands.some((given) => nameOf(given) === name),
        );
      const ends = rest
        .filter(isLifetimeMarker)
        .map((end): [Instruction, Probe] => [end, { kind: "unbind", ...probe }]);
      return [[first, { kind: "bind", ...probe }], ...ends];
    });
  }

  /** The probes of a function's "declare" instructions. */
  declare(
    index: number,
    routine: Routine,
    operands: Operands,
  ): Map<Instruction, ProbeOf<"declare">> {
    const { module, definition } = routine;
    const { blocks, parameters } = module.body(definition);
    const probes = new Map<Instruction, ProbeOf<"declare">>();
    /** By the name of an address, and by the node of its variable: what was last stored there. */
    const stored = new Map<string | number, Instruction["operands"][number] | undefined>();

    const instructions = blocks.flatMap((block) => block.instructions);
    const escaping = new Set(instructions.flatMap(keptOperands).map(nameOf));
    for (const instruction of instructions) {
      const [first, second] = instruction.operands;
      if (instruction.opcode === "store") stored.set(nameOf(second), first);
      if (instruction.variable === undefined) continue;
      const node = module.node(instruction.variable);
      const info = variableInfo(this.link.types, node);
      const given = stored.get(nameOf(first));
      stored.set(node.id, given);
      const address = (instruction.isIndirect && given) || first;
      if (
        (info.isImplicit && info.name !== "this") ||
        operands.expressions.bindings.has(nameOf(first))
      )
        continue;
      const lengths = (node.node("type")?.nodes("elements") ?? []).flatMap((range): Input[] => {
        if (info.type.kind !== "array" || info.type.size > 0 || !range) return [];
        const count = range.node("count");
        const length = count && stored.get(count.id);
        return [
          operands.value(
            length ?? {
              kind: "integer",
              type: integer(64),
              value: BigInt(range.number("count") || 0),
            },
          ),
        ];
      });
      const closure = info.name === "this" ? formOf(info.type).item : undefined;
      const captures =
        closure?.name === "lambda"
          ? closure.members.map(({ name, form }) => {
              const captured = {
                ...info,
                name: name.replace("__this", "this"),
                type: form.declared,
                parameter: 0,
              };
              return this.add(
                index,
                { ...captured, file: routine.info?.position?.file ?? "" },
                undefined,
                0,
              );
            })
          : undefined;
      const variable = captures
        ? { ...captures[0], form: formOf(info.type) }
        : this.add(index, info, node);
      const passed = parameters.find(({ name }) => name === nameOf(address));
      if (info.parameter > 0) {
        const names = [nameOf(address), nameOf(given), `${nameOf(address)}.coerce`];
        variable.argument = Math.max(
          0,
          parameters.findIndex(({ name }) => names.includes(name)),
        );
      }
      variable.isBorrowed = passed !== undefined && !passed.byValue;
      const isPlain = !captures && !passed && variable.form.isScalar;
      variable.isPrivate = isPlain && !escaping.has(nameOf(address));
      if (isPlain) operands.slots.set(nameOf(address), variable.slot);
      probes.set(instruction, {
        kind: "declare",
        variable,
        address: operands.input(address, variable.form, true),
        lengths,
        captures,
      });
    }
    return probes;
  }
}
