import { explainCharacter, INVISIBLE } from "../../../stray-characters.ts";
import type { Context, Rule } from "./rule.ts";

const SIGNS = { "≠": "!=", "→": "->", "²": "pow(x, 2)" };

/** One of these spoils its whole line, whatever Clang then says of it. */
function strayCharacter({ before, after }: Context): string | undefined {
  const code = (before + after).replace(/^\uFEFF/, "");
  const [stray] = [...code.matchAll(/[^\0-\x7f]|`/gu)].filter(
    ([character]) => INVISIBLE.test(character) || !/\p{ID_Continue}/u.test(character),
  );
  if (!stray) return undefined;
  if (stray[0] === "`") return "A backtick means nothing in C++. Take it out.";
  if (/\s/.test(stray[0]))
    return "This line has a special space, which pasting from a web page or a document can bring along. Type a plain space in its place.";
  return explainCharacter(stray[0], code.slice(0, stray.index), SIGNS);
}

function unclosedQuote({ before, after }: Context): string | undefined {
  const open = /["']/.exec((before + after).replace(/(["']) *\1/g, ""))?.[0];
  return open && `This line has a \`${open}\` with no second one to close it.`;
}

/** Faults of a line's characters, which come before any other explanation. */
export const CHARACTER_ERRORS: Rule[] = [
  [/^/, strayCharacter],
  [/^/, unclosedQuote],
  [/^unterminated \/\* comment/, "This comment has no `*/` to end it."],
];

const FOR = "A `for` has three parts with `;` between them, as in `for (int i = 0; i < n; i++)`.";

const openedOn = ({ diagnostic }: Context) =>
  diagnostic.notes.find(({ text }) => text.startsWith("to match this"))?.place?.line;

export const GRAMMAR_ERRORS: Rule[] = [
  [
    /^expected ';' after (struct|class|enum|union)/,
    "A `;` is missing after the `}` that ends this $1.",
  ],
  [/^expected ';' in 'for'/, FOR],
  [
    /^redefinition/,
    ({ before, after }) =>
      /\bfor\s*\([^;:]*$/.test(before) && /^[^;:]*,[^;:]*\)/.test(after) && FOR,
  ],
  [
    /^expected ';' after expression/,
    ({ before, after }) =>
      /\b(cout|cin)\b/.test(before) &&
      /^\s*[\w"']/.test(after) &&
      `A \`${/\bcin\b/.test(before) ? ">>" : "<<"}\` is missing between these two things.`,
  ],
  [
    /^expected ';' (at end of declaration|after top level declarator)/,
    ({ after }) =>
      /^\s*[a-z]\w*\s*[=;]/i.test(after) &&
      "A name cannot have a space in it, and two names need a `,` between them.",
  ],
  [
    /^expected ';' after expression/,
    ({ before }) =>
      /\belse\s*\([^;]*\)$/.test(before) && "`else` takes no condition. Write `else if (…)`.",
  ],
  [/^expected ';'/, "A `;` is missing here."],
  [
    /^expected function body after function declarator/,
    "A `;` is missing after the prototype before this, or a `{` if it begins a function.",
  ],
  [
    /^expected '\}'/,
    (context) => {
      const line = openedOn(context);
      return `A \`}\` is missing${line ? `: the \`{\` on line ${line}, or one after it, is never closed` : ""}.`;
    },
  ],
  [/^missing '\}' at end of definition of '(.*)'/, "`$1` has no `};` to end it."],
  [
    /^extraneous closing brace/,
    "This `}` has no `{` to match it. Look above for a missing `{` or an extra `}`.",
  ],
  [/^expected '([)\]])'/, "A `$1` is missing here, or something before it is out of place."],
  [/^extraneous '([)\]])'/, "This `$1` has no opening bracket to match it."],
  [/^expected '\(' after '(\w+)'/, "What follows `$1` goes in round brackets, as in `$1 (…)`."],
  [
    /^function definition is not allowed here/,
    "A function cannot be defined inside another. Move it outside, or look for a missing `}` above.",
  ],
  [
    /^'main' must return 'int'/,
    "Write `int main()`. Standard C++ does not allow any other return type for `main`.",
  ],
  [
    /^expected (expression|unqualified-id)/,
    ({ after }) =>
      /^else\b/.test(after) &&
      "This `else` has no `if` just before it. Look for a `;` after the `if (…)`, or for several statements that need `{ }` round them.",
  ],
  [
    /^invalid suffix '[a-z]\w*' on (integer|floating) constant/,
    "A number cannot run into a name. To multiply, write `*`.",
  ],
  [
    /^expected unqualified-id/,
    ({ after, before }) => {
      if (after.startsWith("{"))
        return "This `{` begins no function. If a function's first line is just before it, take the `;` off the end of that.";
      const word = /^[a-z]\w*/.exec(after)?.[0];
      if (word && /[^\s};]\s*$/.test(before.slice(-200)))
        return `\`${word}\` is a word of C++ itself, so it cannot be a name.`;
      if (word)
        return `\`${word}\` must be inside a function. Look above for a \`}\` that ends the function too soon.`;
      return /^\d/.test(after) && "A name cannot begin with a digit.";
    },
  ],
  [
    /^(unknown type name '(cout|cin)'|a type specifier is required for all declarations)/,
    ({ after }) =>
      /^\w+\s*\([^;{]*(\{|$)/.test(after)
        ? "This function needs a return type before its name, such as `int` or `void`."
        : "This statement must be inside a function. Look above for a `}` that ends the function too soon.",
  ],
  [
    /^expected expression/,
    ({ before, after }) => {
      const flipped = /(=[<>]|=!|<>)$/.exec(before.slice(-1) + after.slice(0, 1))?.[0];
      if (flipped)
        return `C++ has no \`${flipped}\`. Write \`${flipped === "<>" ? "!=" : `${flipped[1]}=`}\`.`;
      if (/(&&|\|\|)\s*$/.test(before) && /^[<>=!]/.test(after))
        return "Each side of `&&` or `||` must be a whole comparison, as in `x > 0 && x < 10`.";
      if (before.trimEnd().endsWith("[") && after.startsWith("]"))
        return "To pass a whole array, write its name with no `[]`. To use one element, give its index.";
      return "A value or a name is missing here.";
    },
  ],
  [
    /^expected '\(' for function-style cast or type construction/,
    "A type does not belong here. In a call, give only the values, without their types.",
  ],
  [
    /^brackets are not allowed here; to declare an array/,
    "The brackets go after the name, as in `int numbers[5]`.",
  ],
  [
    /^definition of variable with array type needs an explicit size/,
    "This array needs a size, or a list of values in `{ }`.",
  ],
  [
    /^'(break|continue)' statement not in loop/,
    "`$1` must be inside a loop. Look for a `;` after the loop's first line, or a missing `{`.",
  ],
  [
    /^cannot jump from switch statement to this case label/,
    "The `case` before this declares a variable. Put `{ }` round that case's statements.",
  ],
  [/^duplicate case value/, "This `switch` already has a `case` for this value."],
  [
    /^empty character constant/,
    "`''` holds no character. For a space write `' '`, and for an empty string `\"\"`.",
  ],
  [
    /^invalid digit '\d' in octal constant/,
    "A number that begins with `0` is read in base 8. Take the `0` off.",
  ],
  [
    /^'auto' not allowed in function prototype/,
    () => ({
      unsupported:
        "An `auto` parameter is newer than C++17, which is the version used here. Give its type, or write a template.",
    }),
  ],
  [
    /^variable-sized object may not be initialized/,
    () => ({
      unsupported:
        "Stepbook cannot give these first values to an array whose size is a variable. Make the size a `const`, or fill the array afterwards.",
    }),
  ],
];
