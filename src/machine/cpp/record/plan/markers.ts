/** Gathers what the rules for markers need to know of a C++ program. */
import type { ProgramMap, Subscript } from "../../../../trace/program-map.ts";
import { Facts, markersOf, type Name, type Reader } from "../../../record/markers.ts";
import { partsOf, type Expression } from "../../debug/expression-tree.ts";
import type { FunctionInfo } from "../../debug/info.ts";
import type { VariableList } from "./variables.ts";

function anchorsOf(expression: Expression): Expression[] {
  if (expression.kind === "variable") return expression.type?.kind === "number" ? [expression] : [];
  if (expression.kind === "call")
    return /^(min|max)$/.test(expression.name) ? expression.given.flatMap(anchorsOf) : [];
  if (expression.kind !== "binary") return [];
  const { operator, left, right } = expression;
  return (/^[+*]$/.test(operator) ? [left, right] : [left]).flatMap(anchorsOf);
}

export class MarkerFacts {
  private readonly facts = new Facts<Expression>();
  private readonly calls = new Map<FunctionInfo, Expression[][]>();
  private readonly functions = new Map<number, FunctionInfo>();
  private readonly variables: VariableList;
  private readonly map: ProgramMap;

  constructor(variables: VariableList, map: ProgramMap) {
    this.variables = variables;
    this.map = map;
  }

  noteFunction(info: FunctionInfo, index: number): void {
    this.functions.set(index, info);
  }

  noteAccess(expression: Expression): void {
    const array = expression.kind === "subscript" && this.pathOf(expression.base);
    if (array) this.facts.subscripts.push({ key: expression.index, array });
    for (const part of partsOf(expression)) this.noteAccess(part);
  }

  /** `operator` is the token that the store stands at, which in a declaration is the name. */
  noteStore(place: Expression, operator: string, value: Expression): void {
    this.noteAccess(place);
    const isStep = /^(\+\+|--|\+=|-=)$/.test(operator);
    if (isStep || !/.=$/.test(operator))
      this.facts.give(this.variableOf(place), isStep ? undefined : value);
  }

  noteComparison(operator: string, sides: Expression[]): void {
    if (/^[<>]/.test(operator)) this.facts.comparisons.push(sides);
  }

  noteCall(callee: FunctionInfo | undefined, given: Expression[]): void {
    for (const each of given) this.noteAccess(each);
    if (!callee?.position) return;
    if (!this.calls.has(callee)) this.calls.set(callee, []);
    this.calls.get(callee)?.push(given);
  }

  private readonly variableOf = (expression: Expression): number | undefined =>
    expression.kind === "variable" ? this.variables.numbers.get(expression.node) : undefined;

  private readonly pathOf = (expression: Expression): Subscript | undefined => {
    const { kind } = expression;
    if (kind === "dereference" || kind === "address") return this.pathOf(expression.base);
    if (kind !== "field" && kind !== "subscript") {
      const variable = this.variableOf(expression);
      return variable === undefined ? undefined : { variable, fields: [], depth: 0 };
    }
    const base = this.pathOf(expression.base);
    if (!base || kind === "subscript") return base && { ...base, depth: base.depth + 1 };
    return base.depth === 0 ? { ...base, fields: [...base.fields, expression.name] } : undefined;
  };

  private namesIn(expression: Expression, isMember = false): Name[] {
    const isWhole =
      expression.kind !== "binary" && "base" in expression && expression.base !== undefined;
    const inner = partsOf(expression).flatMap((part) => this.namesIn(part, isWhole));
    if (!("name" in expression)) return inner;
    return [
      {
        name: expression.name,
        variable: this.variableOf(expression),
        isMember: isMember || isWhole,
      },
      ...inner,
    ];
  }

  private callsOf(variable: number): ReturnType<Reader<Expression>["callsOf"]> {
    const { owner, isParameter } = this.map.variables[variable];
    const info = isParameter && this.functions.get(owner);
    if (!info) return undefined;
    const parameters: number[] = [];
    for (const number of this.map.functions[owner].slots) {
      const { argument } = this.variables.plans[number];
      if (argument >= 0) parameters[argument] = number;
    }
    return { parameters, calls: this.calls.get(info) ?? [] };
  }

  finish(): void {
    const markers = markersOf(this.facts, {
      nameOf: (variable) => this.map.variables[variable].name,
      variableOf: this.variableOf,
      anchorsOf,
      termsOf: (each) =>
        each.kind === "binary" && each.operator === "+" ? [each.left, each.right] : undefined,
      pathOf: this.pathOf,
      namesIn: (each) => this.namesIn(each),
      callsOf: (variable) => this.callsOf(variable),
    });
    for (const [variable, indexes] of markers) {
      this.map.variables[variable].indexes = indexes;
      this.variables.plans[variable].isPosition = true;
    }
  }
}
