/** Names from mangled symbols, for what has no debug information. Parameters are left out. */

const BUILT_IN: Record<string, string | undefined> = {
  b: "bool",
  c: "char",
  d: "double",
  f: "float",
  i: "int",
  j: "unsigned int",
  l: "long",
  m: "unsigned long",
  s: "short",
  x: "long long",
};

const OPERATORS: Record<string, string | undefined> = {
  aS: "=",
  cl: "()",
  dv: "/",
  eq: "==",
  ge: ">=",
  gt: ">",
  ix: "[]",
  le: "<=",
  ls: "<<",
  lt: "<",
  mi: "-",
  mI: "-=",
  ml: "*",
  mm: "--",
  ne: "!=",
  pl: "+",
  pL: "+=",
  pp: "++",
  rs: ">>",
};

/** The index just past the template arguments that start at `at`. */
function afterArguments(text: string, at: number): number {
  let depth = 0;
  do {
    const [token] = /^(S\w?_|L\w\d+E|\d+|.)/.exec(text.slice(at)) ?? ["E"];
    if (/^[INJF]$/.test(token)) depth++;
    else if (token === "E") depth--;
    at += token.length + (/^\d/.test(token) ? Number(token) : 0);
  } while (depth > 0 && at < text.length);
  return at;
}

function qualifiedName(text: string): string {
  const isNested = text[0] === "N";
  const parts: string[] = [];
  let at = /^(NK?|L)?/.exec(text)?.[0].length ?? 0;
  while (at < text.length && (isNested || parts.every((part) => part === "std"))) {
    const [digits] = /^\d*/.exec(text.slice(at)) ?? [""];
    const code = text.slice(at, at + 2);
    if (digits) parts.push(text.slice((at += digits.length), (at += Number(digits))));
    else if (code[0] === "I") at = afterArguments(text, at);
    else if (/^(St|[CD]\d|[a-z]\w)$/.test(code)) {
      const special = { S: "std", C: parts.at(-1), D: `~${parts.at(-1)}` }[code[0]];
      parts.push(special ?? `operator${OPERATORS[code] ?? ""}`);
      at += 2;
    } else break;
  }
  return parts.filter((part) => !/^__\d$|^_GLOBAL__N/.test(part)).join("::");
}

/** "List::add" for "_ZN4List3addEi". */
export function demangle(symbol: string): string {
  return (symbol.startsWith("_Z") && qualifiedName(symbol.replace(/^_Z(T[VIST])?/, ""))) || symbol;
}

export function demangleType(mangled: string): string {
  if (mangled[0] === "P") return `${demangleType(mangled.slice(1))}*`;
  if (mangled[0] === "K") return `const ${demangleType(mangled.slice(1))}`;
  // A class that is declared inside a function.
  const name = mangled[0] === "Z" ? mangled.replace(/^.*?E(?=\d+\w+$)/, "") : mangled;
  return BUILT_IN[name] ?? (qualifiedName(name).replace("basic_string", "string") || name);
}
