import { bare, type Context, noteMatching, type Rule } from "./rule.ts";

const isOutput = (type: string) => /\bo(f|string)?stream\b/.test(type);
const isInput = (type: string) => /\bi(f|string)?stream\b/.test(type);
const isString = (type: string) => /^(const )?(std::)?string\b/.test(type);
const isLiteral = (type: string) => /^const char ?(\[\d+\]|\*)$/.test(type);
const isPointer = (type: string) => type.endsWith("*");
const plural = (count: string) => `${count} ${count === "1" ? "argument" : "arguments"}`;

const ENDL = "`endl` is only for output, after `<<`. Check each `<<` on this line.";
const NO_VALUE = "This function returns nothing (`void`), so there is no value to use here.";
const ONE_CHARACTER =
  "Double quotes make a string. For one `char`, use single quotes, as in `'a'`.";
const SEVERAL_CHARACTERS =
  'Single quotes hold one character. For a string, use double quotes, as in `"abc"`.';

function badOperands({ after, before }: Context, left: string, right: string): string {
  const sign = /^[-+*/%^&|<>=!]+/.exec(after)?.[0] ?? "";
  if (isOutput(left) && sign === ">>") return "Output is written with `<<`, not `>>`.";
  if (isOutput(left) && sign !== "<<")
    return `Output is written with \`<<\`. To print the result of \`${sign}\`, put brackets round it.`;
  if (isInput(left) && sign !== ">>") return `Input is read with \`>>\`, not \`${sign}\`.`;
  if (right === "void") return NO_VALUE;
  if (isInput(left) && isLiteral(right))
    return "`>>` reads into a variable. A prompt goes to `cout`.";
  if (/^>>\s*(std::)?endl\b/.test(after)) return ENDL;
  if (isOutput(left) || isInput(left))
    return `C++ does not know how to ${isInput(left) ? "read" : "print"} a \`${bare(right)}\`. Use \`${sign}\` on its parts one by one, or write an \`operator${sign}\` for it.`;
  if (sign.startsWith("%"))
    return "`%` works only on whole numbers. For a `double`, use `fmod` from `<cmath>`.";
  if (isLiteral(left) && isLiteral(right) && sign === "+")
    return "`+` cannot join two pieces of text in quotes. Make the first a `string`, or print them with `<<`.";
  if ([left, right].some((type) => isString(type) || isLiteral(type))) {
    if (sign === "+")
      return "`+` cannot join text and a number. Use `to_string` on the number, or print them with `<<`.";
    if (/^[=!]=$/.test(sign) && /' +'/.test(before + after))
      return 'A `string` is compared with text in double quotes, as in `"a"`.';
  }
  return `\`${sign}\` cannot be used between a \`${bare(left)}\` and a \`${bare(right)}\`.`;
}

function badConversion({ before, after }: Context, from: string, to: string): string {
  if (isLiteral(from) && bare(to) === "char") return ONE_CHARACTER;
  if (isString(to) && /^(int|char)$/.test(from) && /' +'/.test(before + after))
    return SEVERAL_CHARACTERS;
  if (from === "void") return NO_VALUE;
  const lead = `A \`${bare(to)}\` is needed here, but this is ${isLiteral(from) ? "text" : `a \`${bare(from)}\``}.`;
  if (bare(to) === `${bare(from)}*`)
    return `${lead} For a variable's address, put \`&\` before it.`;
  if (isPointer(from) && bare(from) === `${bare(to)}*`)
    return `${lead} For the value that it points to, put \`*\` before it.`;
  return lead;
}

function badCall(context: Context, name: string): string {
  const candidates = context.diagnostic.notes.filter(({ text }) => text.startsWith("candidate"));
  const written = candidates.filter(({ text }) => !text.includes("(the implicit"));
  if (written.length === 1) {
    const only = { ...context, diagnostic: { ...context.diagnostic, notes: written } };
    const [bound = "", wanted = "1", given] =
      noteMatching(
        only,
        /requires (at \w+ )?(?:(\d+) arguments?|(?:single )?argument '\w+'), but (\w+)/,
      ) ?? [];
    if (given)
      return `\`${name}\` takes ${bound}${plural(wanted)}, but is given ${given === "no" ? "none" : given}.`;
    const [from, to, which] =
      noteMatching(only, /no known conversion from '(.*?)' to '(.*?)' for (\w+) argument/) ?? [];
    if (from && to)
      return `The ${which} argument of \`${name}\` is wrong. ${badConversion(context, from, to)}`;
    const [place] = noteMatching(only, /expects an lvalue for (\w+) argument/) ?? [];
    if (place)
      return `The ${place} argument of \`${name}\` is passed by reference, so it must be a variable.`;
    if (noteMatching(only, /would lose const qualifier/))
      return `\`${name}\` could change an argument that is \`const\` here. Make its parameter \`const\` too.`;
  }
  const [one, other] =
    noteMatching(
      context,
      /deduced conflicting types for parameter '\w+' \('(.*?)' vs\. '(.*?)'\)/,
    ) ?? [];
  if (one)
    return `\`${name}\` needs arguments of one type, but is given a \`${one}\` and a \`${other}\`.`;
  return `No \`${name}\` takes these arguments. Check how many there are, their types and their order.`;
}

export const TYPE_ERRORS: Rule[] = [
  [/^invalid operands to binary expression \('(.*?)' and '(.*?)'\)/, badOperands],
  [
    /^reference to overloaded function could not be resolved/,
    ({ before, after }) =>
      /\bendl\b/.test(before + after)
        ? ENDL
        : "This is the name of a function. Call it with `( )`, or declare a variable of this name.",
  ],
  [
    /^(comparison between pointer and integer \('(char|int)' and 'const char|result of comparison against a string)/,
    ({ before, after }) => /" "/.test(before + after) && ONE_CHARACTER,
  ],
  [
    /^comparison between pointer and integer/,
    "This compares a pointer, an array or text in double quotes with a number or a `char`.",
  ],
  [/^no matching (?:member )?function for call to '(.*?)'/, badCall],
  [
    /^no matching constructor for initialization of '(.*?)'/,
    (context, type) =>
      noteMatching(context, /but (0 were|no arguments were) provided/)
        ? `\`${type.replace(/\[.*/, "")}\` has no constructor that takes no arguments. Give it some, or write a default constructor.`
        : badCall(context, type),
  ],
  [
    /^too (?:many|few) arguments to function call, (?:expected (at \w+ )?(\d+), have (\d+))/,
    (_, bound = "", wanted, given) =>
      `This function takes ${bound}${plural(wanted)}, but is given ${given}.`,
  ],
  [/^too (many|few) arguments to function call/, "This call has too $1 arguments."],
  [
    /^call to '(.*?)' is ambiguous/,
    "More than one `$1` fits these arguments equally well. Make their types match one exactly.",
  ],
  [
    /^array type '.*' is not assignable|^array initializer must be an initializer list/,
    "An array cannot be copied with `=`. Copy its elements in a loop, or use a `vector`. For text, use a `string` or `strcpy`.",
  ],
  [
    /^excess elements in array initializer/,
    "There are more values here than the array has room for.",
  ],
  [
    /^initializer-string for char array is too long/,
    "This text does not fit in the array, which also needs room for the `'\\0'` that ends it.",
  ],
  [
    /^variable length array declaration not allowed at file scope|^fields must have a constant size/,
    "The size of this array must be a constant, such as a `const` that is given a plain number. Otherwise use a `vector`.",
  ],
  [
    /^array has incomplete element type/,
    "Only an array's first size may be left out, as in `int grid[][3]`.",
  ],
  [
    /^arithmetic on (a )?pointers? to void/,
    () => ({
      unsupported:
        "Stepbook cannot do arithmetic on a `void*`, which is not standard C++. Cast it to `char*` first.",
    }),
  ],
  [/^array subscript is not an integer/, "An index must be a whole number."],
  [
    /^subscripted value is not an array/,
    "This is not an array, so it cannot take an index in `[ ]`.",
  ],
  [
    /^cannot build range expression with array function parameter '(\w+)'/,
    "As a parameter, `$1` is only a pointer, and does not know its size. Pass the size too, and loop with an index.",
  ],
  [
    /^cannot assign to variable '(\w+)' with const-qualified/,
    "`$1` is `const`, so it cannot be changed.",
  ],
  [
    /^cannot assign to non-static data member within const member function '(.*?)'/,
    "`$1` is marked `const`, so it cannot change the object's members.",
  ],
  [
    /^read-only variable is not assignable|^cannot assign to .*const/,
    "This is `const`, so it cannot be changed.",
  ],
  [
    /^'this' argument to member function '(.*?)' has type 'const/,
    "This object is `const` here, and `$1` is not. If `$1` changes nothing, put `const` after its parameters.",
  ],
  [
    /^default initialization of an object of const type/,
    "A `const` must be given its value where it is declared.",
  ],
  [
    /^declaration of reference variable '(\w+)' requires an initializer/,
    "The reference `$1` must be given a variable to stand for where it is declared.",
  ],
  [
    /^non-const lvalue reference to type '.*' cannot bind to a temporary/,
    "A reference must stand for a variable, unless it is `const`.",
  ],
  [
    /^expression is not assignable/,
    "The left side of `=` must be a variable. To compare two values, use `==`.",
  ],
  [
    /^member reference type '(.*?)' is a pointer/,
    "This is a pointer (`$1`), so use `->`, not `.`.",
  ],
  [
    /^member reference type '(.*?)' is not a pointer/,
    "This is a `$1`, not a pointer, so use `.`, not `->`.",
  ],
  [
    /^member reference base type '(.*?\[.*?)' is not a structure/,
    "An array has no members such as `size` or `length`. Keep its size in a variable, or use a `vector`.",
  ],
  [
    /^member reference base type '(.*?)' is not a structure/,
    "A `$1` has no members, so nothing can follow it after `.` or `->`.",
  ],
  [
    /^base of member reference is a function/,
    "This was declared as a function. To make an object with no arguments, leave out the `()`.",
  ],
  [
    /^reference to non-static member function must be called/,
    "This is a function, so it needs `()` after its name.",
  ],
  [
    /^call to non-static member function without an object|^cannot use dot operator on a type/,
    "A member is used through an object, not through its class's name.",
  ],
  [
    /^called object type '(.*?)' is not a function/,
    "This is a `$1`, not a function, so it cannot be called. To multiply, write `*`.",
  ],
  [
    /^indirection requires pointer operand \('(.*?)'/,
    "`*` before a value follows a pointer, but this is a `$1`.",
  ],
  [
    /^cannot delete expression of type '(.*?)'/,
    "`delete` takes a pointer that came from `new`, but this is a `$1`.",
  ],
  [
    /^void function '(.*?)' should not return a value/,
    "`$1` is `void`, so it cannot return a value. Give it a return type.",
  ],
  [/^non-void function '(.*?)' should return a value/, "`$1` must return a value here."],
  [
    /^statement requires expression of integer type \('(.*?)'/,
    "`switch` works on whole numbers and characters, not on a `$1`. Use `if` and `else if`.",
  ],
  [
    /^(?:variable|field) type '(.*?)' is an abstract class|^allocating an object of abstract class type '(.*?)'/,
    (context, first, second) => {
      const [method] = noteMatching(context, /pure virtual method '(.*?)'/) ?? [];
      return `No \`${first ?? second}\` can be made while it has a pure virtual function${method ? `, \`${method}\`,` : ""} that is not overridden.`;
    },
  ],
  [
    /^cannot pass (?:non-trivial )?object of (?:non-\w+ )?type '(?:const )?(?:std::)?string'/,
    "`printf` and `scanf` cannot take a `string`. To print it, add `.c_str()`.",
  ],
  [
    /^constexpr variable '(\w+)' must be initialized by a constant expression/,
    (context, name) => {
      const [called] = noteMatching(context, /^non-constexpr function '(\w+)/) ?? [];
      return (
        !!called &&
        context.library.headersOf(`::${called}`)[0] === "cmath" && {
          unsupported: `Stepbook cannot work out \`${called}\` while compiling, as g++ can. Make \`${name}\` \`const\`, not \`constexpr\`.`,
        }
      );
    },
  ],
  [
    /^(?:cannot initialize (?:a |an )?.*? of type|assigning to) '(.*?)' (?:with an? .value of type|from(?: incompatible type)?) '(.*?)'/,
    (context, to, from) => badConversion(context, from, to),
  ],
  [
    /^incompatible .* conversion assigning to '(.*?)' from '(.*?)'/,
    (context, to, from) => badConversion(context, from, to),
  ],
  [
    /^no viable conversion from (?:returned value of type )?'(.*?)' to (?:function return type )?'(.*?)'/,
    badConversion,
  ],
  [
    /^no viable overloaded '='/,
    "The value on the right is not of a type that can be assigned to the left.",
  ],
];
