/** Finds the function that a request names, and what each of its parameters is to be given. */
import type { Role } from "../../../trace/signature.ts";
import type { CallRequest } from "../../request.ts";
import { rolesByName } from "../../roles.ts";
import { variableInfo } from "../debug/info.ts";
import type { CppType } from "../debug/types.ts";
import type { Routine } from "../vm/code.ts";
import type { Link } from "../vm/link.ts";
import { fits, isInteger, withoutReference } from "./kinds.ts";

export interface Parameter {
  name: string;
  type: CppType;
}

/** One of the request's arguments, or a number that an array passed as a pointer needs beside it. */
export interface Binding extends Parameter {
  value: unknown;
  argument?: number;
  isSizeOfResult?: boolean;
  /** It points this many elements past where the parameter before it does. */
  pastPrevious?: number;
}

export interface Choice {
  routine: Routine;
  bindings: Binding[];
}

const SEARCHED_FOR = /^(target|key|value|val|x|item|wanted)$/i;
const INDEX_ROLES: Role[] = ["zero", "last-index", "length"];

/** Without a template's arguments. */
export const nameOf = ({ info }: Routine): string => info?.name.replace(/(?<=\w)<.*>$/, "") ?? "";

/** As `last` is in `sort(int* first, int* last)`. */
export function isEndPointer(parameter: Parameter, all: Parameter[]): boolean {
  const { name, type } = parameter;
  const isNamedSo = rolesByName(name)?.includes("last-index") ?? false;
  const previous = all[all.indexOf(parameter) - 1];
  return isNamedSo && type.kind === "pointer" && previous?.type.name === type.name;
}

/** The functions that the program defines outside any class. */
export function freeFunctions(link: Link): Routine[] {
  return link.modules.flatMap((module) =>
    [...module.symbols.values()].flatMap(({ kind, name }) => {
      const routine = kind === "function" && !/^_ZZ?N?K?St/.test(name) && link.callee(module, name);
      const isFree = typeof routine === "object" && routine.info?.position && !routine.info.owner;
      return isFree && routine.module === module && !routine.info?.isImplicit ? [routine] : [];
    }),
  );
}

export function parametersOf({ types }: Link, { info, module, definition }: Routine): Parameter[] {
  const names: string[] = [];
  for (const { variable } of module.body(definition).blocks[0].instructions) {
    const declared =
      variable === undefined ? undefined : variableInfo(types, module.node(variable));
    if (declared?.parameter) names[declared.parameter - 1] = declared.name;
  }
  return (info?.signature().slice(1) ?? []).map((type, index) => ({
    name: names[index] ?? "",
    type,
  }));
}

/** "int countCalls(int record[][7], int rows, int day)" */
export function prototypeOf(link: Link, routine: Routine): string {
  const declare = ({ name, type }: Parameter): string =>
    type.name.includes("(*)")
      ? type.name.replace("(*)", ` ${name}[]`)
      : `${type.name} ${name}`.trim();
  const { name = "", signature } = routine.info ?? {};
  return `${signature?.()[0].name} ${name}(${parametersOf(link, routine).map(declare).join(", ")})`;
}

function indexFor(name: string, length: number, place: "only" | "first" | "second"): number {
  // As in `merge(a, lo, mid, hi)`, where it ends the left half.
  if (/^mid(dle)?$/.test(name)) return Math.floor((length - 1) / 2);
  const named = rolesByName(name)?.find((role) => INDEX_ROLES.includes(role));
  const role = named ?? { only: "length", first: "zero", second: "last-index" }[place];
  return role === "zero" ? 0 : role === "length" ? length : length - 1;
}

/** Parameters beyond the arguments are an array's length or bounds, or take the length of the result. */
export function bind(parameters: Parameter[], args: unknown[]): Binding[] | undefined {
  let [spare, next, filled] = [parameters.length - args.length, 0, 0];
  const bindings = parameters.map((parameter): Binding | undefined => {
    const { name, type } = parameter;
    const array = args.slice(0, next).findLast(Array.isArray);
    const isNumber = isInteger(withoutReference(type));
    const isWanted = next < args.length && SEARCHED_FOR.test(name);
    if (spare > 0 && array && isEndPointer(parameter, parameters)) {
      spare--;
      return { ...parameter, value: undefined, pastPrevious: array.length };
    }
    if (spare > 0 && isNumber && !isWanted && (array || type.kind === "reference")) {
      const hasBounds = spare > 1 && !args.slice(next).some(Array.isArray);
      const place = filled++ > 0 ? "second" : hasBounds ? "first" : "only";
      spare--;
      if (!array) return { ...parameter, value: 0, isSizeOfResult: true };
      return { ...parameter, value: indexFor(name, array.length, place) };
    }
    if (Array.isArray(args[next])) filled = 0;
    const isGiven = next < args.length && fits(type, args[next]);
    return isGiven ? { ...parameter, value: args[next], argument: next++ } : undefined;
  });
  return next === args.length && bindings.every((each) => each !== undefined)
    ? bindings
    : undefined;
}

export const mentions = (user: Routine, used: Routine): boolean =>
  user !== used &&
  user.info?.name !== "main" &&
  (user.definition.text ?? "").includes(`@${used.symbol}(`);

/** With `adapt` and no function of the name, the likeliest of those that nothing but `main` calls. */
export function candidatesFor(link: Link, { name, adapt }: CallRequest): Routine[] {
  const all = freeFunctions(link).filter(({ info }) => info?.name !== "main");
  const named = all.filter((routine) => nameOf(routine) === name);
  if (named.length > 0 || !adapt) return named;
  const rank = ({ info, definition }: Routine): number =>
    (/sort|search|find|bound/i.test(info?.name ?? "") && !/^is[A-Z_]/.test(info?.name ?? "")
      ? 1e9
      : 0) + (definition.text?.length ?? 0);
  return all
    .filter((routine) => !all.some((user) => mentions(user, routine)))
    .sort((a, b) => rank(b) - rank(a));
}

/** Of overloads, the one that needs the least filled in, and then one that keeps whole numbers whole. */
export function choose(link: Link, call: CallRequest): Choice | undefined {
  const choices = candidatesFor(link, call).flatMap((routine) => {
    const bindings = bind(parametersOf(link, routine), call.args);
    return bindings ? [{ routine, bindings }] : [];
  });
  const overloads = choices.filter(({ routine }) => nameOf(routine) === nameOf(choices[0].routine));
  const cost = ({ bindings }: Choice): number =>
    2 * bindings.length + Number(bindings.some(({ type }) => /\b(double|float)\b/.test(type.name)));
  return overloads.sort((a, b) => cost(a) - cost(b)).at(0);
}
