/** Slips that beginners make, often by habit from another language, as they look on a line. */

const KEYWORDS = "let|const|function|class|if|else|for|while|do|switch|return|new|import";
const RESERVED =
  "class|new|case|default|delete|in|do|for|if|function|return|switch|this|var|void|while|try|catch|enum|export|import|interface|package|private|public|static|super|throw|true|false|null|with|yield|let|const|break|continue";
const IN_BRACKETS = "(?:[^()]|\\([^()]*\\))*";

type Advice = string | ((found: string) => string | undefined);

/** The first that matches is used, and `$1` is its group. */
const SLIPS: [RegExp, Advice][] = [
  [
    /^\s*(?:#include|using namespace|std::|(?:for\s*\(\s*)?(?:int|void|double|float|bool|char|auto)[\s*&]+\w)/,
    "This line looks like C++. In TypeScript a variable starts with `let` or `const` and a function with `function`, and the type comes after the name: `let n: number = 0;`.",
  ],
  [
    /(?:^|[(,])\s*(?:int|double|float|bool|boolean|char|number|[sS]tring)(?:\[\])*[\s*&]+(?!as\b)([a-z_]\w*)/,
    "The type comes after the name, as in `$1: number`, and a new variable starts with `let` or `const`.",
  ],
  [/^\s*#(?:\s|$)/, "A comment starts with `//`, not `#`."],
  [/^\s*def\s+(\w+)/, "A function is written `function $1(…) { … }`, with braces round its body."],
  [/\b(elif|elseif|elsif)\b/, "TypeScript spells `$1` as two words: `else if`."],
  [
    new RegExp(`^[\\s}]*(${KEYWORDS})\\b(?!\\s*[.=])`, "i"),
    (word) =>
      word === word.toLowerCase()
        ? undefined
        : `Write \`${word.toLowerCase()}\`, not \`${word}\`. Capital letters matter.`,
  ],
  [
    /^\s*\d+[\s.:]+[a-z]+\b/i,
    "This line starts with a number. If that is a pasted line number, take it out.",
  ],
  [
    /^\s*for\s+\w+\s+in\b|\bfor\s*\(\s*(?:const|let)\s+\w+\s*:\s*[\w.]+\s*\)/,
    "Go through an array with `for (const x of a)`, or count with `for (let i = 0; i < n; i++)`.",
  ],
  [
    new RegExp(`\\bfor\\s*\\((?!${IN_BRACKETS}\\b(?:of|in)\\b)(${IN_BRACKETS})\\)`),
    (header) =>
      header.split(";").length === 3
        ? undefined
        : "A `for` has three parts, with two semicolons between them: `for (let i = 0; i < n; i++)`.",
  ],
  [/\b(if|while|switch)\s+[^\s(]/, "What `$1` tests goes in round brackets: `$1 (…) {`."],
  [
    /\belse\s*\(.*\)\s*\{/,
    "`else` takes no condition. Write `else if (…)`, or leave the condition out.",
  ],
  [/[\w)\]"']\s+and\s/, "TypeScript spells `and` as `&&`."],
  [/[\w)\]"']\s+or\s/, "TypeScript spells `or` as `||`."],
  [/\bnot\s+\w/, "TypeScript spells `not` as `!`."],
  [/=<\s*[\w(-]/, "Write `<=`, with the `=` second."],
  [/[\w)\]]\s*<>\s*[\w"'-]/, "TypeScript spells `<>` as `!==`."],
  [/[\w)\]]->\w/, "Reach a field with a dot, not with `->`."],
  [
    new RegExp(`\\b(?:let|const|var)\\s+(${RESERVED})\\s*[=:;]`),
    "`$1` is a word of the language, so it cannot be a name. Choose another.",
  ],
  [/\b(?:let|const|var|function)\s+(\d\w*)/, "A name cannot start with a digit, as `$1` does."],
  [
    /\b(?:let|const|var|function)\s+(\w+(?:-| +(?!of\b|in\b))\w+)\s*[=:;(]/,
    "`$1` cannot be a name, since a name has no spaces or hyphens. Join the words, as in `myName`.",
  ],
  [/\b(?:let|const|var)\s+\w+\s*==/, "A variable is given its value with one `=`."],
  [
    /\bconst\s+(\w+)\s*(?::[^=]*)?;/,
    "A constant needs its value at once. To give `$1` one later, declare it with `let`.",
  ],
  [/=\s*\{\s*(?:-?\d[\d.]*|"_*"|'_*')\s*[,}]/, "An array goes in square brackets: `[1, 2, 3]`."],
  [
    /[\s(]([1-9]\d*[a-df-mo-z]\w*)\b/,
    "To multiply, put `*` between the number and the name in `$1`.",
  ],
];

/** `line` could not be read, and has had its strings and comments struck out. */
export function explainSlip(line: string): string | undefined {
  for (const [pattern, advice] of SLIPS) {
    const match = pattern.exec(line);
    if (!match) continue;
    const message =
      typeof advice === "string" ? advice.replaceAll("$1", match[1]) : advice(match[1]);
    if (message) return message;
  }
  return undefined;
}
