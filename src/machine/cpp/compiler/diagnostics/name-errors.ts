import { HEADERS } from "../../library/headers.ts";
import type { Context, Explanation, Rule } from "./rule.ts";
import { isNear } from "./spelling.ts";

const FROM_ELSEWHERE = new Map([
  ["True", "true"],
  ["False", "false"],
  ["TRUE", "true"],
  ["FALSE", "false"],
  ["null", "nullptr"],
  ["boolean", "bool"],
  ["String", "string"],
  ["end1", "endl"],
  ["elif", "else if"],
  ["elseif", "else if"],
]);
const KEYWORD =
  /^(if|else|for|while|do|switch|case|break|return|int|double|float|char|bool|void|const|class|struct|using|namespace)$/;
const WINDOWS_ONLY =
  /^(_?getche?|_?kbhit|clrscr|gotoxy|Sleep|\w+_s|_?itoa|strrev|strupr|strlwr|_?stricmp|strcmpi)$/;
/** The library's values. Any other bare word is more likely a variable that was never declared. */
const LIBRARY_VALUE =
  /^(w?c(out|in|err|log)|std(in|out|err)|endl|fixed|showpoint|boolalpha|errno|[A-Z][A-Z_\d]{2,})$/;
const TYPE = String.raw`\b(?!return\b|else\b|new\b|delete\b|case\b)\w+(?:<[^;<>]*>+)?[\s*&]+`;

/** The number of the first of these lines that matches, if the first of them is `first`. */
function lineMatching(lines: string[], first: number, pattern: RegExp): number | undefined {
  const at = lines.findIndex((line) => pattern.test(line.slice(0, 300)));
  return at < 0 ? undefined : first + at;
}

function declaredElsewhere({ code, line: here, after }: Context, name: string): string | undefined {
  const [above, below, next] = [code.slice(0, here - 1), code.slice(here), here + 1];
  if (/^\w+\s*\(/.test(after)) {
    const member = lineMatching(code, 1, new RegExp(`^${TYPE}\\w+::${name}\\s*\\(`));
    if (member)
      return `\`${name}\` belongs to a class. Call it on an object, or, if this function belongs to the class too, put the class's name and \`::\` before this function's name.`;
    const line = lineMatching(below, next, new RegExp(`^(?:\\w+ )*${TYPE}${name}\\s*\\(`));
    return line
      ? `\`${name}\` is used here, but is not declared until line ${line}. Move that function above this one, or put its prototype above.`
      : undefined;
  }
  const type = lineMatching(below, next, new RegExp(`\\b(class|struct|enum)\\s+${name}\\b`));
  if (type)
    return `\`${name}\` is used here, but is not declared until line ${type}. Move that type above this line.`;
  const variable = new RegExp(
    `\\b(int|long|short|double|float|char|bool|string|auto|size_t)[\\s*&]+${name}\\s*[=;,)[:{]`,
  );
  const back = lineMatching(above.toReversed(), 0, variable);
  if (back !== undefined)
    return `The \`${name}\` declared on line ${above.length - back} exists only inside its own braces, loop or function, so it cannot be used here.`;
  const later = lineMatching(below, next, variable);
  return later ? `\`${name}\` is used here, but is not declared until line ${later}.` : undefined;
}

function fromLibrary(context: Context, name: string): Explanation | undefined {
  const { library, hidden, before, after } = context;
  const isQualified = /\bstd\s*::\s*$/.test(before) || /^std\s*::/.test(after);
  const isUsedSo =
    isQualified ||
    LIBRARY_VALUE.test(name) ||
    /^\w+(\s*(\(|<[\w\s:,*<]*>|::|[&*]+\s*\w)|\s+\w)/.test(after);
  const [inStd, global] = [`std::${name}`, `::${name}`];
  const full = !isQualified && library.headersOf(global).length > 0 ? global : inStd;
  const headers = library.headersOf(full);
  if (!isUsedSo || headers.length === 0 || name === "std") return undefined;
  if (!library.has(full))
    return {
      unsupported: `Stepbook does not have \`${name}\`, though it is a real part of \`<${headers[0]}>\`.`,
    };
  if (!hidden.has(full))
    return isQualified
      ? undefined
      : `Write \`std::${name}\`, or put \`using namespace std;\` below the \`#include\` lines.`;
  const usable = headers.filter((header) => HEADERS.includes(header));
  // Many headers bring these in with them, but a course teaches the one named here.
  const taught = /^(endl|[io]stream|fixed|showpoint|boolalpha)$/.test(name)
    ? "iostream"
    : /^(max|min|fill|copy|equal|lower_bound)$/.test(name)
      ? "algorithm"
      : name;
  const header = usable.includes(taught) ? taught : (usable[0] ?? headers[0]);
  return `\`${name}\` needs \`#include <${header}>\` at the top of this file.`;
}

function undeclared(context: Context, name: string, suggestion?: string): Explanation {
  const word = FROM_ELSEWHERE.get(name) ?? (KEYWORD.test(name.toLowerCase()) && name.toLowerCase());
  if (word) return `C++ writes \`${word}\`, not \`${name}\`.`;
  if (/^\s*include\b/.test(context.text)) return "`include` needs a `#` before it.";
  if (
    context.diagnostic.text.startsWith("unknown type") &&
    /[(,]\s*$/.test(context.before) &&
    /^\w+\s*[,)]/.test(context.after) &&
    !suggestion
  )
    return `If \`${name}\` is a parameter, it needs a type before it, as in \`int ${name}\`. If it is a type, it has not been declared.`;
  const known =
    (/^\w+$/.test(name) && declaredElsewhere(context, name)) || fromLibrary(context, name);
  if (known) return known;
  if (WINDOWS_ONLY.test(name) && /^\w+\s*\(/.test(context.after))
    return {
      unsupported: `Stepbook does not have \`${name}\`. It belongs to Windows compilers, and g++ on Linux lacks it too.`,
    };
  // A variable that was never declared, such as `count`, is no misspelling of `cout`.
  const isFarFetched =
    /^\w+\s*(\+\+|--|[-+*/]?=)/.test(context.after) && context.diagnostic.notes[0]?.libraryFile;
  const advice =
    suggestion && !isFarFetched
      ? `Did you mean \`${suggestion}\`?`
      : "Check its spelling, and that it is declared above this line.";
  return `\`${name}\` has not been declared. ${advice}`;
}

const LIBRARY_MEMBERS =
  "size length empty clear begin end front back push_back pop_back push_front pop_front push pop top insert erase resize find substr c_str first second open close is_open ignore getline";

const FROM_OTHER_LANGUAGES = new Map([
  ["length", "size"],
  ["isEmpty", "empty"],
  ["substring", "substr"],
]);

/** Clang seldom has a suggestion for a member. */
function noMember({ files }: Context, name: string, type: string, suggestion?: string): string {
  const words = /^(std::|string$|\w+stream$)/.test(type)
    ? LIBRARY_MEMBERS
    : Object.values(files).join(" ");
  const meant =
    suggestion ??
    (words === LIBRARY_MEMBERS && !type.endsWith("stream")
      ? FROM_OTHER_LANGUAGES.get(name)
      : undefined) ??
    words
      .match(/\b\w{3,40}\b/g)
      ?.find((word) => word !== name && word !== type && isNear(name, word));
  return `\`${type}\` has no member \`${name}\`. ${meant ? `Did you mean \`${meant}\`?` : "Check its spelling."}`;
}

const SUGGESTION = "(?:; did you mean (?:simply )?'(.*?)')?";

export const NAME_ERRORS: Rule[] = [
  [
    new RegExp(
      `^(?:use of undeclared identifier|unknown type name|no template named) '([^']*)'(?: in namespace 'std')?${SUGGESTION}`,
    ),
    undeclared,
  ],
  [
    new RegExp(
      `^no (?:member|type) named '(\\w+)' in (?:namespace 'std'|the global namespace)${SUGGESTION}`,
    ),
    undeclared,
  ],
  [
    /^(?:no matching function for call to|too many arguments to function call|use of function template name)/,
    (context) => {
      // `<cstdio>` has a `remove` of its own.
      const name = /\b(remove)\s*\([^,;]*,[^,;]*,/.exec(context.before + context.after)?.[1];
      return (
        name &&
        context.hidden.has(`std::${name}`) &&
        `This \`${name}\` needs \`#include <algorithm>\` at the top of this file.`
      );
    },
  ],
  [
    /^no member named '(\w+)' in '(.*?)'; did you mean to use '->'/,
    "`$2` is a pointer, so write `->$1`, not `.$1`.",
  ],
  [/^no member named '(\w+)' in '(.*?)'(?:; did you mean '(\w+)')?/, noMember],
  [
    /^reference to '(\w+)' is ambiguous/,
    ({ diagnostic }, name) =>
      diagnostic.notes.some(({ libraryFile }) => libraryFile) &&
      `\`${name}\` could mean yours or the library's \`std::${name}\`. Give yours another name.`,
  ],
  [
    /^(?:redefinition|redeclaration) of (?:parameter |enumerator )?'(.*?)'|^duplicate member '(.*?)'/,
    ({ diagnostic: { notes, place } }, first, second) => {
      const name = first ?? second;
      const earlier = notes.find(({ text }) => text.startsWith("previous"));
      if (earlier?.libraryFile)
        return `The library already has a \`${name}\`. Give yours another name.`;
      const file = earlier?.place?.file === place?.file ? "" : ` of \`${earlier?.place?.file}\``;
      const where = earlier?.place ? ` on line ${earlier.place.line}${file}` : "";
      return `\`${name}\` is already declared${where}. Use that one, or give this one another name.`;
    },
  ],
  [
    /^'(.*?)' is a (private|protected) member of '(.*?)'/,
    "`$1` is $2 in `$3`, so code outside the class cannot use it. Use a public member function, or move it under `public:`.",
  ],
  [
    /^calling a private constructor of class '(.*?)'/,
    "This constructor of `$1` is private. Put `public:` above it in the class.",
  ],
  [
    /^out-of-line (?:definition|declaration) of '(.*?)' does not match any declaration in '(.*?)'/,
    "`$2` declares no `$1` like this one. The name, the parameters and any `const` must match those in the class.",
  ],
  [
    /^extra qualification on member '(.*)'/,
    "Inside the class, write `$1` without the class's name and `::`.",
  ],
  [
    /^use of class template '(.*?)' requires template arguments|^no viable constructor or deduction guide for deduction of template arguments of '(.*?)'/,
    (_, first, second) =>
      `\`${first ?? second}\` needs a type after it, as in \`${first ?? second}<int>\`.`,
  ],
];
