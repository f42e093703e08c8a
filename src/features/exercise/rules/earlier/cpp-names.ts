/** Tells the names that a piece of C++ declares from those that it uses, by their neighbours. */
import { isWord, tokenize, type Token } from "../../../../machine/cpp/record/source/tokens.ts";

/** A word after one of these is not being declared. */
const NOT_A_TYPE = new Set(
  "return else do case new delete throw goto const constexpr static extern inline virtual friend explicit typedef using namespace sizeof and or not public private protected struct class enum union".split(
    " ",
  ),
);
const BUILT_IN =
  /^(void|bool|char|short|int|long|unsigned|float|double|auto|size_t|string|\w*stream)$/;
const AFTER_A_NAME = new Set([..."=;,()[{:"]);

/** Whether a `>` closes a template's arguments. */
function closesTemplate(tokens: Token[], at: number): boolean {
  let depth = 0;
  for (let back = at; back >= 0; back--) {
    const { text } = tokens[back];
    if (text === ">" || text === ">>") depth += text.length;
    else if (text === "<" && --depth === 0) return true;
    else if (!isWord(text) && !["<", ",", "::", "*"].includes(text)) return false;
  }
  return false;
}

/** `types` are the program's own. Only they tell `Node * next` from a product. */
function isBeingDeclared(tokens: Token[], at: number, types: ReadonlySet<string>): boolean {
  if (!AFTER_A_NAME.has(tokens[at + 1]?.text)) return false;
  let before = at - 1;
  while (["*", "&"].includes(tokens[before]?.text)) before--;
  const type = tokens[before]?.text ?? "";
  if (type === ">" || type === ">>") return closesTemplate(tokens, before);
  if (before < at - 1) return BUILT_IN.test(type) || types.has(type);
  return isWord(type) && !NOT_A_TYPE.has(type);
}

/** The words of a top-level declaration that stand for something at the top level, its own name too. */
export function globalWords(text: string, types: ReadonlySet<string>): Token[] {
  const tokens = tokenize(text.replace(/^([ \t]*)#(?=\s*define)/m, "$1 "));
  // Parameters are kept with the outermost scope, as they come before its braces.
  const scopes = [new Set<string>()];
  let brackets = 0;
  return tokens.filter(({ text: word }, at) => {
    if (word === "{") scopes.push(new Set());
    else if (word === "}" && scopes.length > 1) scopes.pop();
    else if (word === "(" || word === ")") brackets += word === "(" ? 1 : -1;
    const [before, last] = [tokens[at - 2]?.text, tokens[at - 1]?.text];
    const isMember = last === "." || last === "->" || (last === "::" && isWord(before ?? ""));
    if (!isWord(word) || isMember) return false;
    const isInside = scopes.length > 1 || brackets > 0;
    if (isInside && isBeingDeclared(tokens, at, types)) scopes.at(-1)?.add(word);
    return !scopes.some((scope) => scope.has(word));
  });
}

/** The variables of a declaration such as `const int ROWS = 5, DAYS = 7;`, or a `typedef`'s names. */
export function declaredNames(code: string): string[] {
  let outer = code;
  for (let last; last !== outer;) {
    last = outer;
    outer = outer.replace(/\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[\w\s,:*]*>/g, " ");
  }
  return outer
    .split(",")
    .flatMap((part) => /([^\s*&;]+)[\s;]*$/.exec(part.split("=")[0])?.[1] ?? []);
}
