import type { Rule } from "./rule.ts";

/** Clang's other warnings are not shown: they are of style, or of faults that a run names better. */
export const WARNINGS: Rule[] = [
  [
    /^using the result of an assignment as a condition/,
    // `while (p = p->next)` is an idiom.
    ({ before, after }) =>
      (!/\bwhile\s*\([^(]*$/.test(before) || /^=\s*([-\d'"]|true|false)/.test(after)) &&
      "This `=` assigns, and the condition tests the value assigned. To compare, write `==`.",
  ],
  [
    /^sizeof on array function parameter/,
    "An array parameter is only a pointer, so `sizeof` gives the pointer's size, not the array's. Pass the size as another parameter.",
  ],
  [
    /^'sizeof \(.*\)' will return the size of the pointer/,
    "This is a pointer, so `sizeof` gives the pointer's size, not the array's.",
  ],
  [
    /^(if|switch) statement has empty body/,
    "This `;` ends the `$1`, so what follows runs whatever the condition is. Take it out.",
  ],
  [
    /^(for|while|range-based for) loop has empty body/,
    "This `;` is the loop's whole body, so what follows is not repeated. Take it out.",
  ],
  [
    /^misleading indentation; statement is not part of the previous '(\w+)'/,
    "This line is indented as if it belonged to the `$1` above, but it does not. Put `{ }` round the lines that do.",
  ],
  [
    /^non-void (function|lambda) does not return a value$/,
    "This $1 has a return type, but reaches its end without a `return`.",
  ],
  [
    /^non-void (function|lambda) does not return a value in all/,
    "This $1 can reach its end without a `return`. Give every path one.",
  ],
  [
    /^result of comparison against a string literal/,
    "This compares two addresses, not the text. Use a `string`, or `strcmp`.",
  ],
  [
    /^comparison between two arrays/,
    "This compares the arrays' addresses, not their elements. Compare those in a loop.",
  ],
  [
    /^equality comparison result unused/,
    "This `==` compares, and nothing uses the answer. To assign, write `=`.",
  ],
  [
    /^(?:inequality|relational) comparison result unused/,
    "Nothing uses the answer of this comparison.",
  ],
  [
    /^expression result unused/,
    ({ after }) =>
      /^\w+\s*;/.test(after)
        ? "This line does nothing. To call a function, put `()` after its name."
        : /^[-+/%]/.test(after) &&
          "This works out a value, and nothing uses it. To keep it, assign it with `=`.",
  ],
  [
    /^left operand of comma operator has no effect/,
    "What stands before this `,` is thrown away. A comma does not join values, conditions or indexes.",
  ],
  [
    /^(address of|reference to) stack memory associated with (?:local variable|parameter) '(\w+)' returned/,
    "`$2` ends when this function returns, so the caller is given something that no longer exists.",
  ],
  [
    /^chained comparison|^comparisons like 'X<=Y<=Z'/,
    "C++ compares the `true` or `false` of the first comparison with the third value. Write two comparisons, as in `a < b && b < c`.",
  ],
  [
    /^(?:non-)?overlapping comparisons always evaluate to (true|false)/,
    "This condition is always $1. Check whether it needs `&&` or `||`.",
  ],
  [
    /^logical not is only applied to the left hand side of this comparison/,
    "This `!` applies only to the value just after it. Put brackets round the whole comparison.",
  ],
  [
    /^multi-character character constant|^character constant too long/,
    'Single quotes hold one character, and this becomes a number. For text, use double quotes, as in `"abc"`.',
  ],
  [
    /^adding '.*' to a string does not append/,
    "`+` does not join a number or a `char` to text in quotes: it skips that many characters. Use `<<`, or a `string`.",
  ],
  [
    /^result of '(\d+) ?\^ ?(\w+)' is/,
    "`^` is not a power in C++. Multiply, or use `pow` from `<cmath>`.",
  ],
  [
    /^implicit conversion from '(?:double|float)' to '(\w+)' changes value from (\S+) to (\S+)/,
    "An `$1` holds no fraction, so $2 becomes $3.",
  ],
  [
    /^empty parentheses interpreted as a function declaration/,
    "With `()`, this declares a function. To make an object, leave them out.",
  ],
  [
    /^address of function '(.*?)' will always evaluate to 'true'/,
    "This does not call `$1`. Put `()` after its name.",
  ],
  [
    /^explicitly assigning value of variable of type '.*' to itself/,
    "This assigns a variable to itself. If you mean a member of the same name, put `this->` before the left one.",
  ],
  [
    /^(?:multiple unsequenced modifications|unsequenced modification and access) to '(.*?)'/,
    "`$1` is changed in one part of this expression and used in another, and C++ does not say which comes first. g++ may give another result, so split it into statements.",
  ],
  [
    /^all paths through this function will call itself/,
    "Every path through this function calls it again, so it can never return. It needs a base case.",
  ],
  [
    /^delete called on (?:non-final )?'(.*?)' that (?:is abstract|has virtual functions) but/,
    "`$1` has no virtual destructor, so deleting a derived object through this pointer skips the derived class's. Add `virtual` to the destructor.",
  ],
  [
    /^format specifies type '(.*?)' but the argument has type '(.*?)'/,
    (_, wanted, given) => {
      // These have one size on a 64-bit Linux, or are commonly mixed without harm.
      const kind = (type: string) =>
        /\*/.test(type) ? type : /double|float/.test(type) ? "real" : "whole";
      return (
        kind(wanted) !== kind(given) &&
        !/^void/.test(wanted) &&
        `The format here is for a \`${wanted}\`, but is given a \`${given}\`.`
      );
    },
  ],
  [
    /^more '%' conversions than data arguments/,
    "The format has more `%` places than there are values for it.",
  ],
];

/** Clang only warns of these, and g++ refuses them. */
export const REFUSED_BY_GXX: Rule[] = [
  [
    /^constant expression evaluates to .* cannot be narrowed to type '(.*?)'/,
    "This value does not fit in a `$1`, and `{ }` does not allow that.",
  ],
  [
    /^type '.*' cannot be narrowed to '(.*?)'/,
    ({ after }, type) =>
      /^-?[\d.]+(e-?\d+)?f?\s*[,}]/.test(after) &&
      `This value does not fit in a \`${type}\` exactly, and \`{ }\` does not allow that.`,
  ],
  [
    /^implicit conversion turns floating-point number into integer/,
    ({ before }) =>
      /\bnew\s+[\w:]+\s*\[[^\](]*$/.test(before.slice(-200)) &&
      "An array's size must be a whole number, such as an `int`.",
  ],
  [/^declaration does not declare anything/, "A name is missing after this type."],
  [
    /^missing 'typename' prior/,
    "Put `typename` before this type, as it depends on a template's parameter.",
  ],
  [
    /^label at end of compound statement/,
    "A statement must follow this label. Add `break;`, or just `;`.",
  ],
  [
    /^'auto' storage class specifier/,
    "`auto` stands in place of a type, so it cannot go with one.",
  ],
];
