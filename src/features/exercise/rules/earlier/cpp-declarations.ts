/** A C++ program cut into its top-level declarations, so that they can be copied into another. */
import {
  isDefinition,
  itemsOf,
  topLevelOf,
  type Passage,
} from "../../../../machine/cpp/compiler/source/top-level.ts";
import { tokenize } from "../../../../machine/cpp/record/source/tokens.ts";
import { declaredNames, globalWords } from "./cpp-names.ts";
import type { Declaration } from "./declaration.ts";

const TYPE =
  /^\s*(?:template\s*<[^>]*>\s*)?(typedef\s+)?(struct|class|union|enum(?:\s+class)?|namespace)\b\s*(\w*)\s*(?=[{:;]|final)/;

type Sort = Pick<Declaration, "kind" | "names" | "literal" | "header">;

function sortOfType(code: string, keyword: string, name: string): Sort {
  const [open, close] = [code.indexOf("{"), code.lastIndexOf("}")];
  if (open < 0) return { kind: "prototype", names: [name] };
  const inside = code.slice(open + 1, close);
  const values = keyword === "enum" ? itemsOf(inside).flatMap(declaredNames) : [];
  const names = [name, ...values, ...declaredNames(code.slice(close + 1))].filter(Boolean);
  // A class whose methods are written inside it is an answer, as a function is.
  const hasMethods = /\)\s*(const\s*)?\{/.test(inside) && keyword === "class";
  return hasMethods ? { kind: "function", names } : { kind: "type", names, literal: "type" };
}

/** `defined` are the names of the program's functions. */
function sortOf(passage: Passage, defined: ReadonlySet<string>): Sort {
  const { code, header } = passage;
  const macro = /^\s*#\s*define\s+(\w+)/.exec(code)?.[1];
  if (macro) return { kind: "variable", names: [macro], literal: "constant" };
  const alias = /^\s*using\s+(\w+)\s*=/.exec(code)?.[1];
  if (alias) return { kind: "type", names: [alias], literal: "type" };
  if (/^\s*(#\s*include|using)\b/.test(code)) return { kind: "import", names: [] };
  if (/^\s*(#|;|$)/.test(code)) return { kind: "statement", names: [] };
  if (header && defined.has(header.name)) {
    // Operators all have one name, so each goes by its parameters too.
    const suffix = /^operator\b/.test(header.name) ? `(${header.parameters.join()})` : "";
    const kind = isDefinition(passage) ? "function" : "prototype";
    return { kind, names: [header.name + suffix], header };
  }
  const type = TYPE.exec(code);
  if (type) return sortOfType(code, type[2], type[3]);
  const names = declaredNames(code);
  if (/^\s*typedef\b/.test(code)) return { kind: "type", names, literal: "type" };
  const isConstant = /^\s*(static\s+)?const(expr)?\b/.test(code);
  return { kind: "variable", names, literal: isConstant ? "constant" : undefined };
}

export const typesAmong = (all: Sort[]): Set<string> =>
  new Set(all.flatMap(({ kind, header, names }) => (kind === "variable" || header ? [] : names)));

/** A member that is defined outside its class, and an operator, are called without being named. */
function belongsTo(type: string, { names: [name = ""], uses }: Declaration): boolean {
  return name.startsWith(`${type}::`) || (name.startsWith("operator") && uses.includes(type));
}

/** Their texts, joined, are the source again. Throws if its brackets do not pair up. */
export function cppDeclarationsOf(source: string): Declaration[] {
  const passages = topLevelOf(source);
  if (!passages) throw new SyntaxError("A bracket has no partner.");
  const defined = new Set(passages.filter(isDefinition).map(({ header }) => header.name));
  const sorts = passages.map((passage) => sortOf(passage, defined));
  const types = typesAmong(sorts);
  const all = passages.map(({ text, code }, at): Declaration => {
    const words = new Set(globalWords(text, types).map((token) => token.text));
    // The tokenizer skips a directive, and `code` has lost what is in quotes.
    const shown = /^\s*#/.test(code) ? text.slice(code.indexOf("#") + 1) : text;
    const tokens = tokenize(shown).map((token) => token.text);
    const uses = [...words].filter((word) => !sorts[at].names.includes(word));
    return { ...sorts[at], text, uses, code: tokens.join(" ") };
  });
  for (const { names, uses } of all) {
    const own = names.filter((name) => types.has(name));
    const members = all.filter((each) => own.some((type) => belongsTo(type, each)));
    uses.push(...members.flatMap((member) => member.names));
  }
  return all;
}

/** Gives top-level names new ones. Locals, members, strings and comments stay as they are. */
export function renameInCpp(
  text: string,
  newNames: Map<string, string>,
  types: ReadonlySet<string>,
): string {
  return globalWords(text, types).reduceRight(
    (rest, { text: word, start }) =>
      rest.slice(0, start) + (newNames.get(word) ?? word) + rest.slice(start + word.length),
    text,
  );
}
