/** Copies functions from several programs into one, each with what it needs to work as it did. */
import {
  declaring,
  freeName,
  withNeeds,
  wordsOf,
  type Declaration,
  type Donor,
} from "./declaration.ts";
import { rename } from "./declarations.ts";

const isHelper = ({ kind }: Declaration): boolean => kind === "function" || kind === "variable";

/** Such as a loop that fills a table. One that prints, or calls an answer, is a test of it. */
function setsUp(statement: Declaration, needed: Declaration[], donor: Donor): boolean {
  const { declarations, shared } = donor;
  const usesVariable = needed.some(
    ({ kind, literal, names }) =>
      kind === "variable" && !literal && names.some((name) => statement.uses.includes(name)),
  );
  if (statement.kind !== "statement" || !usesVariable) return false;
  const isTest = (name: string): boolean =>
    ["console", "print", "readLine"].includes(name) ||
    (shared.has(name) && declaring(declarations, name)?.kind === "function");
  return !withNeeds([statement], declarations, shared).some(({ uses }) => uses.some(isTest));
}

function importLine(name: string, { exported, from }: { exported: string; from: string }): string {
  const specifier = exported === name ? name : `${exported} as ${name}`;
  return `import ${exported === "*" ? specifier : `{ ${specifier} }`} from "${from}";\n`;
}

class Merge {
  readonly imports: string[] = [];
  /** Everything in the result so far, under the name that it has there. */
  private readonly present: Map<string, Declaration>;
  private readonly copied = new Set<Declaration>();

  constructor(kept: Declaration[]) {
    this.present = new Map(kept.flatMap((each) => each.names.map((name) => [name, each])));
  }

  /** The text of a function, after that of whatever it needs and the result still lacks. */
  copy(name: string, donor: Donor): string {
    const { declarations, shared, newNames } = donor;
    const root = declaring(declarations, name)!;
    const direct = withNeeds([root], declarations, shared);
    const setUp = declarations.filter((each) => setsUp(each, direct, donor));
    const needed = withNeeds([root, ...setUp], declarations, shared);
    const names = needed.flatMap((each) => [...each.uses, ...(isHelper(each) ? each.names : [])]);
    const fresh = [...new Set(names)].filter((each) => !shared.has(each) && !newNames.has(each));
    const lacking = new Set([root, ...setUp, ...fresh.flatMap((each) => this.admit(each, donor))]);

    const changed = new Map([...newNames].filter(([from, to]) => from !== to));
    const helpers = declarations.filter((each) => lacking.has(each) && each !== root);
    const code = [...helpers, root].filter((each) => !this.copied.has(each));
    for (const each of code) this.copied.add(each);
    const texts = code.map(({ text }) => rename(text, changed));
    return [...this.typesFor(texts, declarations), ...texts]
      .map((text) => `\n${text.replace(/^\s*\n/, "").trimEnd()}\n`)
      .join("");
  }

  /** Settles what a name is called in the result. Gives its declaration, if that must be copied. */
  private admit(name: string, donor: Donor): Declaration[] {
    const declaration = declaring(donor.declarations, name);
    if (!declaration) return [];
    const isThere = this.hasSame(name, donor);
    const newName = isThere ? name : freeName(name, donor, (each) => this.present.has(each));
    donor.newNames.set(name, newName);
    if (isThere) return [];
    const origin = declaration.imports?.get(name);
    const imports = origin && new Map([[newName, origin]]);
    this.present.set(newName, { ...declaration, imports });
    if (origin) this.imports.push(importLine(newName, origin));
    return origin ? [] : [declaration];
  }

  /** Two answers may share a helper that is the same right through, but never a variable. */
  private hasSame(name: string, donor: Donor, seen = new Set<string>()): boolean {
    const theirs = declaring(donor.declarations, name);
    if (!theirs || donor.shared.has(name) || seen.has(name)) return true;
    const ours = this.present.get(name);
    if (!ours) return false;
    if (theirs.imports) {
      return JSON.stringify(theirs.imports.get(name)) === JSON.stringify(ours.imports?.get(name));
    }
    if (ours.code !== theirs.code || (theirs.kind === "variable" && !theirs.literal)) return false;
    seen.add(name);
    return theirs.uses.every((each) => this.hasSame(each, donor, seen));
  }

  private typesFor(texts: string[], declarations: Declaration[]): string[] {
    return texts.flatMap(wordsOf).flatMap((word) => {
      const type = this.present.has(word) ? undefined : declaring(declarations, word);
      if (type?.kind !== "type") return [];
      this.present.set(word, type);
      return [...this.typesFor([type.text], declarations), type.text];
    });
  }
}

/**
 * Replaces each function of `program` that has a donor. Helpers that only those functions used go
 * with them, unless they are `given`, so that merging twice leaves no second copy.
 */
export function merge(
  program: Declaration[],
  donors: Map<string, Donor>,
  given: ReadonlySet<string>,
): string {
  const replacedName = ({ names }: Declaration) => names.find((name) => donors.has(name));
  const old = withNeeds(program.filter(replacedName), program, given).filter(isHelper);
  const donor: Donor = { declarations: program, shared: given, newNames: new Map() };
  const others = program.filter((each) => !old.includes(each) && !setsUp(each, old, donor));
  const used = withNeeds(others, program, new Set(donors.keys()));
  const setUp = program.filter((each) => setsUp(each, used, donor));
  const live = withNeeds([...used, ...setUp], program, new Set(donors.keys()));
  const kept = program.filter((each) => replacedName(each) || live.includes(each));

  const result = new Merge(kept);
  const texts = kept.map((each) => {
    const name = replacedName(each);
    return name ? result.copy(name, donors.get(name)!) : each.text;
  });
  return [...result.imports, ...texts].join("").replace(/^\n+/, "");
}
