/** Copies functions from several C++ programs into one file, in an order that compiles. */
import { prototypeOf } from "../prototypes.ts";
import { cppDeclarationsOf, renameInCpp, typesAmong } from "./cpp-declarations.ts";
import {
  allDeclaring,
  declaring,
  freeName,
  withNeeds,
  type Declaration,
  type Donor,
} from "./declaration.ts";

const isImport = ({ kind }: Declaration): boolean => kind === "import";
const isUsing = ({ code }: Declaration): boolean => code.startsWith("using");
/** The order is settled afresh, so only one that gives default values is of any use. */
const isSparePrototype = ({ kind, header }: Declaration): boolean =>
  kind === "prototype" && header !== undefined && !header.hasDefaults;
const trimmed = (text: string): string => text.replace(/^\s*\n/, "").trimEnd();

const codeOf = (all: Declaration[], name: string): string =>
  allDeclaring(all, name)
    .flatMap(({ kind, code }) => (kind === "prototype" ? [] : code))
    .join("\n");

/** Two answers may share a helper that is the same right through, but never a variable. */
function hasSame(
  present: Declaration[],
  name: string,
  donor: Donor,
  seen = new Set<string>(),
): boolean {
  const theirs = declaring(donor.declarations, name);
  if (!theirs || donor.shared.has(name) || seen.has(name)) return true;
  if (theirs.kind === "variable" && !theirs.literal) return false;
  seen.add(name);
  return (
    codeOf(present, name) === codeOf(donor.declarations, name) &&
    allDeclaring(donor.declarations, name).every(({ uses }) =>
      uses.every((each) => hasSame(present, each, donor, seen)),
    )
  );
}

/** A function's text, after that of whatever it needs and `present` lacks. Adds that to `present`. */
function copy(name: string, donor: Donor, present: Declaration[]): string {
  const { declarations, shared, newNames } = donor;
  const needed = withNeeds(allDeclaring(declarations, name), declarations, shared);
  const lacking = new Set([name]);
  for (const each of new Set(needed.flatMap(({ names }) => names))) {
    if (shared.has(each) || newNames.has(each)) continue;
    const isThere = hasSame(present, each, donor);
    // A member or an operator is told from its namesake by its type's new name.
    const keepsName = isThere || /[:(]/.test(each);
    const isTaken = (other: string): boolean => allDeclaring(present, other).length > 0;
    newNames.set(each, keepsName ? each : freeName(each, donor, isTaken));
    if (!isThere) lacking.add(each);
  }
  const types = typesAmong(declarations);
  const text = declarations
    .filter((each) => each.names.some((one) => lacking.has(one)) && !isSparePrototype(each))
    .map((each) => `\n${trimmed(renameInCpp(each.text, newNames, types))}\n`)
    .join("");
  present.push(...cppDeclarationsOf(text));
  return text;
}

/** The donors' `#include` and `using` lines, each after the program's last of its sort. */
function withImports(program: Declaration[], donors: Donor[]): Declaration[] {
  const result = [...program];
  for (const line of donors.flatMap(({ declarations }) => declarations.filter(isImport))) {
    if (result.some(({ code }) => code === line.code)) continue;
    const opening = result.slice(
      0,
      result.findIndex(({ names }) => names.length > 0),
    );
    const last = opening.findLastIndex(
      (each) => isImport(each) && (isUsing(line) || !isUsing(each)),
    );
    const text = line.text.slice(line.text.search(/^[ \t]*(#|using)/m));
    result.splice(last + 1, 0, { ...line, text: `${trimmed(text)}\n` });
  }
  return result;
}

/** Moves up what is used before it is declared. Functions that call each other get a prototype. */
function inCompilingOrder(all: Declaration[]): string {
  const texts: string[] = [];
  const [begun, declared] = [new Set<Declaration>(), new Set<Declaration>()];
  const isPromised = ({ names: [name], header }: Declaration): boolean =>
    allDeclaring([...declared], name).some(
      (each) =>
        each.kind === "prototype" &&
        header &&
        each.header?.parameters.length === header.parameters.length,
    );

  function place(declaration: Declaration, isMoved: boolean): void {
    begun.add(declaration);
    const { uses, names, header, text } = declaration;
    // A type's members and operators follow it.
    const before = uses.filter((name) => !/[:(]/.test(name));
    for (const needed of before.flatMap((name) => allDeclaring(all, name))) {
      if (declared.has(needed) || isPromised(needed)) continue;
      if (!begun.has(needed)) place(needed, true);
      else if (header && needed.header) {
        texts.push(`\n${prototypeOf(needed.header)};\n`);
        declared.add(needed);
      }
    }
    texts.push(isMoved && names.length > 0 ? `\n${trimmed(text)}\n` : text);
    declared.add(declaration);
  }

  for (const each of all) if (!begun.has(each)) place(each, false);
  return texts.join("");
}

/** As `merge` does for TypeScript. A donor's `main` is never needed, and so stays behind. */
export function mergeCpp(
  program: Declaration[],
  donors: Map<string, Donor>,
  given: ReadonlySet<string>,
): string {
  const replacedName = ({ names }: Declaration) => names.find((name) => donors.has(name));
  const old = withNeeds(program.filter(replacedName), program, given);
  const others = program.filter((each) => !old.includes(each));
  const live = withNeeds(others, program, new Set(donors.keys()));
  const kept = program.filter((each) => replacedName(each) || live.includes(each));

  const present = [...kept];
  const texts = withImports(kept, [...donors.values()]).map((each) => {
    const name = replacedName(each);
    if (name === undefined) return each.text;
    return each === allDeclaring(kept, name)[0] ? copy(name, donors.get(name)!, present) : "";
  });
  return inCompilingOrder(cppDeclarationsOf(texts.join(""))).replace(/^\n+/, "");
}
