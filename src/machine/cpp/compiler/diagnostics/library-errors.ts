import { bare, type Rule } from "./rule.ts";

/** For an error within the library's templates, shown on the line that used them. */
export const LIBRARY_ERRORS: Rule[] = [
  [
    /hash does not meet|\bhash(<|er\b)/i,
    "The library has no hash function for this type of key. Use a `map` or a `set`, or give a hash function.",
  ],
  [
    /^no matching function for call to object of type '.*\bless</,
    "This line makes the library put keys in order, and they cannot be compared. Write a `const` `operator<` for their type.",
  ],
  [
    /^invalid operands to binary expression \('(.*?)' and '(.*?)'\)/,
    ({ diagnostic: { libraryFile = "", notes } }, left, right) => {
      if (/iterator/.test(left))
        return "This algorithm needs to jump between elements, which this container cannot do. A `list` has its own `sort`.";
      if (!/comp\.h|operations\.h|find\.h|count\.h|remove\.h|pair\.h/.test(libraryFile))
        return undefined;
      const trail = [libraryFile, ...notes.slice(0, 1).map(({ text }) => text)].join();
      const sign = /find\.h|count\.h|remove\.h|equal/.test(trail)
        ? "=="
        : /greater/.test(trail)
          ? ">"
          : "<";
      return `This line makes the library compare a \`${bare(left)}\` and a \`${bare(right)}\` with \`${sign}\`, which is not defined for them. Write a \`const\` \`operator${sign}\`, or give a function to compare with.`;
    },
  ],
  [
    /^(?:no matching constructor for initialization of|call to (?:implicitly-)?deleted (?:copy )?constructor of) '(.*?)'/,
    "This line makes the library construct or copy a `$1`, which has no constructor for that.",
  ],
  [/^/, "The library cannot do what this line asks with these types."],
];
