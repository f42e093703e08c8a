import { badCall, badConversion, badOperands, ENDL, ONE_CHARACTER, plural } from "./mismatches.ts";
import { noteMatching, type Rule } from "./rule.ts";

export const TYPE_ERRORS: Rule[] = [
  [/^invalid operands to binary expression \('(.*?)' and '(.*?)'\)/, badOperands],
  [
    /^reference to overloaded function could not be resolved/,
    ({ before, after }) =>
      /^end\b/.test(after)
        ? "Did you mean `endl`?"
        : /\bendl\b/.test(before + after)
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
    /^call to (?:implicitly-)?deleted (?:copy )?constructor of '(.*?(?:unique_ptr|stream).*?)'/,
    "A `$1` cannot be copied. Pass it by reference, or hand it over with `std::move`.",
  ],
  [
    /^overload resolution selected deleted operator '>>'/,
    "`>>` reads into a variable, not into fixed text. A prompt goes to `cout`.",
  ],
  [
    /^no viable overloaded '='/,
    "The value on the right is not of a type that can be assigned to the left.",
  ],
];
