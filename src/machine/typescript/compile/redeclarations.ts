/** Advice on a name that is declared twice, which depends on how each was declared. */
import { Parser } from "acorn";

interface Declaration {
  /** Its keyword, or "parameter". */
  kind: string;
  line: number;
  isInSwitch: boolean;
}

/** What Acorn leaves open to its plugins. */
interface Internals {
  scopeStack: { flags: number }[];
  declareName(name: string, bindingType: number, position: number): void;
  checkParams(...args: unknown[]): void;
}

const SWITCH_SCOPE = 1024;

/** The declarations of a name that are in scope where parsing stops, the one at fault last. */
function declarationsOf(name: string, code: string): Declaration[] {
  const found: { scope: Internals["scopeStack"][number]; at: number; isParameter: boolean }[] = [];
  const parser = new (
    Parser as unknown as new (options: object, code: string) => Parser & Internals
  )({ ecmaVersion: "latest", sourceType: "module" }, code);
  const { declareName, checkParams } = parser;
  let isParameter = false;
  parser.checkParams = (...args) => {
    isParameter = true;
    checkParams.apply(parser, args);
    isParameter = false;
  };
  parser.declareName = (declared, bindingType, at) => {
    const scope = parser.scopeStack[parser.scopeStack.length - 1];
    if (declared === name) found.push({ scope, at, isParameter });
    declareName.call(parser, declared, bindingType, at);
  };
  try {
    parser.parse();
  } catch {
    // It stops at the second declaration, with its scopes still open.
  }
  const inScope = found.filter(({ scope }) => parser.scopeStack.includes(scope));
  // A `var` outlives the block that declares it.
  return (inScope.length > 1 ? inScope : found).slice(-2).map(({ scope, at, isParameter }) => {
    const before = code.slice(0, at);
    const keyword =
      /\b(function|class|catch)[\s*(]*$/.exec(before)?.[1] ??
      before.match(/\b(let|const|var|import)\b/g)?.at(-1);
    return {
      kind: isParameter || keyword === "catch" ? "parameter" : (keyword ?? "let"),
      line: before.split("\n").length,
      isInSwitch: (scope.flags & SWITCH_SCOPE) !== 0,
    };
  });
}

const isVariable = ({ kind }: Declaration): boolean => /^(let|const|var)$/.test(kind);

/** `code` is the program without its types. */
export function explainRedeclaration(name: string, code: string): string {
  const [first, second = first] = declarationsOf(name, code);
  const where = `on line ${first.line}`;
  const rename = "give this one another name";
  if (second.kind === "import")
    return `\`${name}\` is already imported or declared ${where}. Take it out of this line.`;
  if (first.kind === "import")
    return `\`${name}\` is already imported ${where}. Take it out of the import, or ${rename}.`;
  if (first.kind === "parameter") {
    const change = isVariable(second) ? `leave out \`${second.kind}\` to change it, or ` : "";
    return `\`${name}\` is already a parameter, ${where}, so it needs no declaring: ${change}${rename}.`;
  }
  const twice = `\`${name}\` is declared twice: here and ${where}.`;
  if (!isVariable(first) || !isVariable(second)) {
    return first.kind === second.kind
      ? `${twice} Delete the ${first.kind} that you do not need, or rename one of them.`
      : `${twice} A ${isVariable(first) ? "variable" : first.kind} and a ${isVariable(second) ? "variable" : second.kind} cannot share a name, so rename one of them.`;
  }
  if (second.isInSwitch)
    return `${twice} The cases of a \`switch\` share their variables, unless each has braces of its own.`;
  const there = first.kind === "const" ? "declare it with `let` there and " : "";
  return `${twice} To change the first, ${there}leave out \`${second.kind}\` here. Otherwise ${rename}.`;
}
