/** What both languages' programs are cut into, so that parts can be copied from one to another. */
import type { Header } from "../../../../machine/cpp/compiler/source/top-level.ts";

/** A type, or the statements that share some lines, with the comments just above. */
export interface Declaration {
  /** A class counts as a function. A `statement` declares nothing. */
  kind: "function" | "prototype" | "variable" | "import" | "type" | "statement";
  text: string;
  names: string[];
  /** The variables that it does not declare itself. */
  uses: string[];
  /** Equal for two declarations that differ only in layout, comments and types. */
  code: string;
  /** For a constant that is set to a literal: `typeof` that. In C++, any constant or plain type has one. */
  literal?: string;
  /** For a function in C++. */
  header?: Header;
  /** For an import: where each name comes from. */
  imports?: Map<string, { exported: string; from: string }>;
}

/** A program to copy from. */
export interface Donor {
  declarations: Declaration[];
  /** Names that mean the same there as in the program that is being made. */
  shared: ReadonlySet<string>;
  /** Filled in by the merge: what each name that was needed is called in the result. */
  newNames: Map<string, string>;
}

/** In C++ a name may have several: overloads, and prototypes. */
export const allDeclaring = (all: Declaration[], name: string): Declaration[] =>
  all.filter(({ names }) => names.includes(name));

export const declaring = (all: Declaration[], name: string): Declaration | undefined =>
  allDeclaring(all, name).find(({ kind }) => kind !== "prototype");

export const wordsOf = (text: string): string[] => text.match(/[\p{ID_Continue}$]+/gu) ?? [];

/** What these declarations need, and so on, short of the `shared` names. They come first. */
export function withNeeds(
  roots: Declaration[],
  all: Declaration[],
  shared: ReadonlySet<string>,
): Declaration[] {
  const found = new Set(roots);
  for (const { uses } of found) {
    for (const name of uses) {
      if (!shared.has(name)) for (const needed of allDeclaring(all, name)) found.add(needed);
    }
  }
  return [...found];
}

/** A donor's name if that is not taken, or else one with a number that the donor does not use. */
export function freeName(name: string, donor: Donor, isTaken: (name: string) => boolean): string {
  const words = new Set(donor.declarations.flatMap(({ text }) => wordsOf(text)));
  let free = name;
  for (let n = 2; isTaken(free) || (n > 2 && words.has(free)); n++) free = `${name}${n}`;
  return free;
}
