/** What is left of a program without its names, comments, layout and the wording of messages. */
import { tokenizer } from "acorn";
import { tokenize } from "../../../machine/cpp/record/source/tokens.ts";
import type { LanguageName } from "../../../machine/request.ts";

export interface Token {
  text: string;
  /** Its offset in the source. */
  start: number;
}

const words = (text: string) => new Set(text.trim().split(/\s+/));

const SHARED = `if else for while do switch case default break continue return new delete class enum
  try catch throw this true false void`;

/** Keywords, and the names from the library that nobody gives to a variable. */
const FIXED: Record<LanguageName, Set<string>> = {
  cpp: words(`${SHARED} int char bool double auto struct template sizeof static_cast nullptr string
    vector cout cin getline ifstream ofstream rand srand exit strlen strcmp`),
  typescript: words(`${SHARED} let function of in typeof undefined null console Math Number String
    Array Set Map readLine readFile exit alloc free`),
};

/** Kept after a dot, where they are seldom a student's own. */
const MEMBERS =
  words(`length push push_back pop pop_back at substr substring slice splice find erase
  insert begin end open close is_open eof fail good ignore empty clear log split join trim map filter
  forEach includes indexOf charAt charCodeAt floor random fill has add get set`);

/** Spellings of one thing. */
const SAME = new Map(
  Object.entries({
    ...{ "===": "==", "!==": "!=", and: "&&", or: "||", not: "!", "->": "." },
    ...{ long: "int", short: "int", size_t: "int", float: "double", var: "let" },
    ...{ endl: '"', cerr: "cout", NULL: "nullptr" },
  }),
);

/** They come and go with a writer's habits. */
const OPTIONAL = words("{ } ; const constexpr unsigned std :: export ` ${");

const TYPE = /^(number|string|boolean|void)$/;

/** Reading goes on at the line after one that has a mistake. */
function typeScriptTokens(source: string): Token[] {
  const tokens: Token[] = [];
  for (let from = 0; from >= 0;) {
    let reached = from;
    try {
      for (const { type, start, end } of tokenizer(source.slice(from), { ecmaVersion: "latest" })) {
        const text = source.slice(from + start, (reached = from + end));
        if (text)
          tokens.push({ text: type.label === "template" ? '"' : text, start: from + start });
      }
      break;
    } catch {
      from = source.indexOf("\n", reached + 1);
    }
  }
  return tokens;
}

/** Without imports and plain types, and with `let` for `const`. */
function plainTypeScript(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { text, start } = tokens[at];
    if (text === "import") {
      while (at < tokens.length && !/^["']/.test(tokens[at].text)) at++;
    } else if (text === ":" && TYPE.test(tokens[at + 1]?.text)) {
      at++;
      while (tokens[at + 1]?.text === "[" && tokens[at + 2]?.text === "]") at += 2;
    } else kept.push({ text: text === "const" ? "let" : text, start });
  }
  return kept;
}

/** Every name becomes `#`, and every text `"`. */
function normalised(text: string, before: string | undefined, language: LanguageName): string {
  if (/["']/.test(text)) return '"';
  if (!/^[\p{L}_$]/u.test(text)) return SAME.get(text) ?? text;
  if (before !== "." && before !== "->")
    return SAME.get(text) ?? (FIXED[language].has(text) ? text : "#");
  const member = text === "size" ? "length" : text;
  return MEMBERS.has(member) ? member : "#";
}

/** A list for each function, so that their order makes no difference. It need not compile. */
export function declarationsIn(source: string, language: LanguageName): Token[][] {
  const isCpp = language === "cpp";
  const written = isCpp ? tokenize(source) : plainTypeScript(typeScriptTokens(source));
  const all: Token[][] = [[]];
  let depth = 0;
  for (const [at, { text, start }] of written.entries()) {
    if (depth === 0 && (text === "function" || text === "class")) all.push([]);
    if (!OPTIONAL.has(text))
      all.at(-1)!.push({ text: normalised(text, written[at - 1]?.text, language), start });
    if (["{", "${", "("].includes(text)) depth++;
    if (text === "}" || text === ")") depth = Math.max(0, depth - 1);
    const isInTemplate = /^["`]$|^\$\{$/.test(written[at + 1]?.text);
    if (depth === 0 && !isInTemplate && (text === "}" || (isCpp && text === ";"))) all.push([]);
  }
  return all;
}
