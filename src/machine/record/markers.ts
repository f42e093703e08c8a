/** Finds the variables that are or feed a subscript, so that views can draw them as markers. */
import type { Subscript } from "../../trace/program-map.ts";

const LONGEST_PATH = 2;
const SIZE_NAME = /^(n\d?|len|length|size|count|capacity|gap|width|rows|cols|columns)$/i;

export interface Name {
  name: string;
  variable?: number;
  /** True of both `a` and `length` in `a.length`. */
  isMember: boolean;
}

/** What the rules ask of an expression. Variables are given by their numbers in the program map. */
export interface Reader<Expression> {
  nameOf(variable: number): string;
  /** The variable that it is, if it is nothing more. */
  variableOf(expression: Expression): number | undefined;
  /** The variables that an index starts from: `lo` and `hi` in `(lo + hi) / 2`. */
  anchorsOf(expression: Expression): Expression[];
  /** Its two sides, if it is a sum. */
  termsOf(expression: Expression): Expression[] | undefined;
  /** The array that it names. */
  pathOf(expression: Expression): Subscript | undefined;
  /** The names in it. */
  namesIn(expression: Expression): Name[];
  /** The parameters of the function that a variable is a parameter of, and the arguments of each call of it. */
  callsOf(
    variable: number,
  ): { parameters: (number | undefined)[]; calls: Expression[][] } | undefined;
}

export class Facts<Expression> {
  readonly subscripts: { key: Expression; array: Subscript }[] = [];
  /** What each variable is given. An undefined value stands for `++`, `+=` and the like. */
  readonly values = new Map<number, (Expression | undefined)[]>();
  /** The two sides of each `<`, `>`, `<=` and `>=`. */
  readonly comparisons: Expression[][] = [];

  give(variable: number | undefined, value: Expression | undefined): void {
    if (variable === undefined) return;
    if (!this.values.has(variable)) this.values.set(variable, []);
    this.values.get(variable)?.push(value);
  }
}

export function markersOf<Expression>(
  facts: Facts<Expression>,
  reader: Reader<Expression>,
): Map<number, Subscript[]> {
  const { variableOf } = reader;

  /** A length or a stride feeds subscripts, but is no position in the array. */
  function isSize(own: number): boolean {
    const measures = (value: Expression | undefined): boolean => {
      const names = value === undefined ? [] : reader.namesIn(value);
      const others = names.filter(
        ({ name, variable }) => !SIZE_NAME.test(name) && variable !== own,
      );
      return others.length < names.length && others.every(({ isMember }) => isMember);
    };
    return SIZE_NAME.test(reader.nameOf(own)) || (facts.values.get(own)?.every(measures) ?? false);
  }

  const markers = new Map<number, Subscript[]>();
  const pending: [number, Subscript][] = [];
  function mark(expression: Expression | undefined, array: Subscript, isSubscript = false): void {
    if (
      expression === undefined ||
      array.fields.length > LONGEST_PATH ||
      array.depth > LONGEST_PATH
    )
      return;
    for (const anchor of reader.anchorsOf(expression)) {
      const variable = variableOf(anchor);
      if (variable === undefined || (!(isSubscript && anchor === expression) && isSize(variable)))
        continue;
      const known = markers.get(variable) ?? [];
      if (known.some((other) => JSON.stringify(other) === JSON.stringify(array))) continue;
      markers.set(variable, [...known, array]);
      pending.push([variable, array]);
    }
  }

  /** `swap(a, i, j)` makes the caller's `i` and `j` markers of the caller's `a`. */
  function markArguments(variable: number, array: Subscript): void {
    const { parameters = [], calls = [] } = reader.callsOf(variable) ?? {};
    const arrayAt = parameters.indexOf(array.variable);
    for (const given of calls) {
      const passed = given[arrayAt] && reader.pathOf(given[arrayAt]);
      if (arrayAt >= 0 && !passed) continue;
      mark(given[parameters.indexOf(variable)], {
        variable: passed ? passed.variable : array.variable,
        fields: [...(passed ? passed.fields : []), ...array.fields],
        depth: (passed ? passed.depth : 0) + array.depth,
      });
    }
  }

  /** In `a[lo + k] = merged[k]`, `k` is a place in `merged` and only a distance in `a`. */
  function placesIn(key: Expression): Expression[] {
    const addends = (sum: Expression): Expression[] =>
      reader.termsOf(sum)?.flatMap(addends) ?? [sum];
    const terms = addends(key);
    if (terms.filter((term) => variableOf(term) !== undefined).length < 2) return [key];
    return terms.filter(
      (term) => variableOf(term) === undefined || !wholeSubscripts.has(variableOf(term)),
    );
  }

  const wholeSubscripts = new Set(facts.subscripts.map(({ key }) => variableOf(key)));
  for (const { key, array } of facts.subscripts) {
    for (const place of placesIn(key)) mark(place, array, place === key);
  }
  for (const [variable, array] of pending) {
    for (const value of facts.values.get(variable) ?? []) mark(value, array);
    markArguments(variable, array);
    for (const sides of facts.comparisons) {
      sides.forEach((side, at) => {
        const bound = sides[1 - at];
        if (variableOf(side) === variable && variableOf(bound) !== undefined) mark(bound, array);
      });
    }
  }
  return markers;
}
