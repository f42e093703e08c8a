/** What g++'s linker would refuse, said on the line that needs the missing thing. */
import type { Problem } from "../../../trace/outcome.ts";
import type { Position } from "../../../trace/state.ts";
import { demangle } from "../debug/demangle.ts";
import { locationOf, ownFileOf } from "../debug/info.ts";
import type { IrModule } from "../ir/module.ts";
import type { Operand } from "../ir/syntax.ts";
import type { Definition, Link } from "../vm/link.ts";

/** The standard library's and the runtime's. Any that we lack stop the run only if it reaches them. */
const LIBRARY_SYMBOL =
  /^(_Z(T[VIST]|GV)?Z?(NK?)?(S[ta-z]|10__cxxabi)|_Z(n[wa]|d[la])|_ZTI[Pa-zD]|__)/;
const C_VARIABLE = /^(std(in|out|err)|errno|environ|_CLOCK_\w+)$/;

function mentions(operand: Operand, name: string): boolean {
  if (operand.kind === "aggregate") return operand.members.some((each) => mentions(each, name));
  if (operand.kind === "offset") return mentions(operand.base, name);
  return operand.kind === "global" && operand.name === name;
}

/** A virtual function may be named only by its class's table, which a constructor uses. */
function tableWith(module: IrModule, name: string): string | undefined {
  return [...module.symbols.values()].find(
    (symbol) =>
      symbol.name.startsWith("_ZTV") &&
      symbol.kind === "variable" &&
      symbol.initial &&
      mentions(symbol.initial, name),
  )?.name;
}

function firstUse(module: IrModule, name: string): Position | undefined {
  const uses = [...module.symbols.values()].flatMap((symbol) => {
    if (symbol.kind !== "function" || !symbol.text?.includes(name)) return [];
    const instructions = module.body(symbol).blocks.flatMap((block) => block.instructions);
    return instructions
      .filter(({ operands }) => operands.some((operand) => mentions(operand, name)))
      .flatMap((instruction) => locationOf(module, instruction) ?? []);
  });
  const [first] = uses.sort((a, b) => a.line - b.line);
  return first && { file: first.file, line: first.line };
}

function undefinedReference({ module, symbol }: Definition): Omit<Problem, keyof Position> {
  const name = demangle(symbol.name);
  const detail = `undefined reference to '${name}'`;
  const say = (message: string): Omit<Problem, keyof Position> => ({
    kind: "syntax",
    message,
    detail,
  });
  if (symbol.name.startsWith("_ZT")) {
    return say(
      `A virtual function of \`${name}\` is declared, but never defined. Give each of them a body, the destructor too, or end its declaration with \`= 0\`.`,
    );
  }
  if (symbol.kind === "variable") {
    return say(
      name.includes("::")
        ? `The static member \`${name}\` is declared in its class, but never defined. Add a line outside the class that gives its type, then \`${name}\`, then its first value.`
        : `\`${name}\` is declared \`extern\`, but no file defines it.`,
    );
  }
  const namesakes = [...module.symbols.values()]
    .filter((other) => other !== symbol && other.kind === "function" && other.text !== undefined)
    .map((other) => demangle(other.name));
  const advice = namesakes.includes(name)
    ? "There is a function of that name, but its parameters differ from the declaration's. Compare the two, with each `&` and `const`."
    : name.includes("::")
      ? `A member that is defined outside its class needs the class's name: \`${name}(…)\`. If it is in another file, add that file to the program.`
      : "Check that the definition has the same name and parameters. If it is in another file, add that file to the program.";
  return say(`\`${name}\` is declared and used, but never defined. ${advice}`);
}

export function linkErrors(link: Link, file: string): Problem[] {
  const start = { file, line: 1 };
  const problems = link.duplicates.map(({ module, symbol }): Problem => {
    const node = symbol.debug === undefined ? undefined : module.node(symbol.debug);
    const declared = node?.node("var") ?? node;
    const name = demangle(symbol.name);
    const advice =
      name === "main"
        ? "A program has one `main`, so remove one of the files."
        : "If it is in a header, keep only its declaration there, and define it in one .cpp file.";
    return {
      kind: "syntax",
      file: ownFileOf(declared) ?? file,
      line: declared?.number("line") || 1,
      message: `\`${name}\` is defined in more than one file. ${advice}`,
      detail: `multiple definition of '${name}'`,
    };
  });
  for (const missing of link.undefinedSymbols) {
    const { name, kind } = missing.symbol;
    const isOwn = name.startsWith("_Z") || (kind === "variable" && !C_VARIABLE.test(name));
    if (!isOwn || LIBRARY_SYMBOL.test(name)) continue;
    // A class's own symbols are missing because a function of it is, which is the one to name.
    const isMember = ({ symbol }: Definition): boolean =>
      symbol.kind === "function" && demangle(symbol.name).startsWith(`${demangle(name)}::`);
    if (name.startsWith("_ZT") && link.undefinedSymbols.some(isMember)) continue;
    const { module } = missing;
    const use = firstUse(module, name) ?? firstUse(module, tableWith(module, name) ?? name);
    problems.push({ ...undefinedReference(missing), ...(use ?? start) });
  }
  // A constructor has two symbols.
  return problems.filter((problem, index) => problem.message !== problems[index - 1]?.message);
}

/** A requested call needs no `main`, so this is asked apart from the rest. */
export function missingMain(link: Link, file: string): Problem[] {
  if (["main", "__main_argc_argv"].some((name) => link.resolve(undefined, name))) return [];
  const message =
    "The program has no `main` function, which is where a C++ program starts. Check its spelling: `int main()`.";
  return [
    {
      kind: "syntax",
      file,
      line: 1,
      message,
      detail: "undefined reference to 'main'",
      isUncallable: true,
    },
  ];
}
