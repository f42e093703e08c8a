/** The functions of pasted code that take a list of numbers, and what else each may want. */
import type { Role, Signature } from "../../../trace/signature.ts";
import { rolesByName } from "../../roles.ts";
import type { Routine } from "../vm/code.ts";
import type { Link } from "../vm/link.ts";
import {
  freeFunctions,
  isEndPointer,
  mentions,
  nameOf,
  parametersOf,
  type Parameter,
} from "./choose.ts";
import { elementOfVector, isInteger, withoutReference } from "./kinds.ts";

const TRUTHS: Role[] = ["true", "false"];
const NUMBERS: Role[] = ["zero", "last-index", "length", "smallest", "largest"];

function isList({ type }: Parameter): boolean {
  const element = type.kind === "pointer" ? type.target : elementOfVector(withoutReference(type));
  return element?.kind === "number" && (isInteger(element) || element.encoding === "float");
}

/** A number that is passed by reference is likelier to be a counter than an index. */
const isIndex = ({ type }: Parameter): boolean => isInteger(type);

/** For a parameter other than the list. `isKnown` if its name says. */
function rolesOf(parameter: Parameter, all: Parameter[]): { roles: Role[]; isKnown: boolean } {
  const type = withoutReference(parameter.type);
  const choose = (fitting: Role[], guess: Role[]) => {
    const named = rolesByName(parameter.name)?.filter((role) => fitting.includes(role)) ?? [];
    return { roles: named.length > 0 ? named : guess, isKnown: named.length > 0 };
  };
  if (isEndPointer(parameter, all)) return { roles: ["end"], isKnown: true };
  if (isList(parameter)) return { roles: ["copy"], isKnown: false };
  if (type.kind === "number" && type.encoding === "bool") return choose(TRUTHS, TRUTHS);
  if (!isInteger(type)) return { roles: [], isKnown: false };
  const indexes = all.filter(isIndex);
  if (!isIndex(parameter)) return choose(NUMBERS, indexes.length > 0 ? ["zero"] : ["length"]);
  if (indexes.length === 1) return choose(NUMBERS, ["length"]);
  return choose(NUMBERS, parameter === indexes[0] ? ["zero", "length"] : ["last-index", "length"]);
}

export function signaturesOf(link: Link): Signature[] {
  const lineOf = ({ info }: Routine): number => info?.position?.line ?? 0;
  const takers = freeFunctions(link)
    .map((routine) => ({ routine, all: parametersOf(link, routine) }))
    .filter(({ all }) => all.some(isList))
    .sort((a, b) => lineOf(a.routine) - lineOf(b.routine));
  return takers.map(({ routine, all }) => ({
    name: nameOf(routine),
    parameters: all.map((parameter) => ({
      name: parameter.name,
      type: parameter.type.name,
      ...(parameter === all.find(isList)
        ? { roles: ["list"], isKnown: true }
        : rolesOf(parameter, all)),
    })),
    callers: takers
      .filter((user) => mentions(user.routine, routine))
      .map((user) => nameOf(user.routine)),
  }));
}
