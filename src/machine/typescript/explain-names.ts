/** Advice on a variable or a method that does not exist. */
import { nearest } from "../../library/nearest.ts";
import { LIBRARY_EXPORTS } from "./compile/link.ts";
import { parse } from "./compile/parse.ts";
import { INVISIBLE, codePointOf } from "../stray-characters.ts";
import { walk, writtenKey } from "./compile/tree.ts";

/** Names from C++, Python and Java, and what TypeScript has instead. */
function table(advice: Record<string, string>): Map<string, string> {
  const entries = Object.entries(advice);
  return new Map(entries.flatMap(([names, text]) => names.split(" ").map((name) => [name, text])));
}

const FOREIGN_NAMES = table({
  "cout printf System": "Print with `console.log(...)`.",
  "cin prompt input": "Read input with `readLine` from `stepbook`.",
  "nullptr NULL None": "TypeScript spells it `null`.",
  rand: "`Math.random()` gives a number from 0 up to 1.",
  swap: "Swap with `[a[i], a[j]] = [a[j], a[i]]`, or write your own `swap`.",
  "len sizeof": "The length of an array or a string `a` is `a.length`.",
  range: "Count with `for (let i = 0; i < n; i++)`.",
});

const FOREIGN_METHODS = table({
  length: "`length` is a property: write it without `()`.",
  size: "An array's length is `.length`, and a `Map`'s or `Set`'s is `.size`, with no `()`.",
  "push_back append": "Arrays grow with `push`.",
  pop_back: "Arrays shrink with `pop`.",
  contains: "Arrays and strings have `includes`, and a `Map` or `Set` has `has`.",
  equals: "Compare with `===`.",
});

const OUTSIDE = /^(window|document|fetch|localStorage|process|require|alert|XMLHttpRequest|self)$/;
const BUILT_IN =
  "console Math Array Object String Number Map Set JSON Infinity NaN parseInt parseFloat true false null undefined".split(
    " ",
  );

function didYouMean(typed: string, choices: string[]): string | undefined {
  const recased = choices.find((name) => name.toLowerCase() === typed.toLowerCase());
  if (recased) return `Did you mean \`${recased}\`? Capital letters matter.`;
  // Short names are all alike.
  const meant =
    typed.length > 3 &&
    nearest(
      typed,
      choices.filter(({ length }) => length > 3),
    );
  return meant && meant[0] === typed[0] ? `Did you mean \`${meant}\`?` : undefined;
}

export interface Names {
  variables: string[];
  /** The fields and methods of the class that the line is in. */
  members: string[];
}

/** What the classes around a line declare, or reach through `this`. */
export function membersAround(file: { name: string; source: string }, line: number): string[] {
  const { tree, lineAt } = parse(file.name, file.source);
  const members: (string | undefined)[] = [];
  walk(tree, (body) => {
    if (body.type !== "ClassBody" || line < lineAt(body.start) || line > lineAt(body.end)) return;
    walk(body, (node) => {
      if (node.type === "MethodDefinition" || node.type === "PropertyDefinition")
        members.push(writtenKey(node.key, node.computed));
      if (node.type === "MemberExpression" && node.object.type === "ThisExpression")
        members.push(writtenKey(node.property, node.computed));
    });
  });
  return members.filter((name) => name !== undefined);
}

export function adviseOnVariable(name: string, { variables, members }: Names): string {
  if (LIBRARY_EXPORTS.includes(name))
    return `Add \`import { ${name} } from "stepbook";\` at the top.`;
  if (members.includes(name)) return `Inside its class, it is written \`this.${name}\`.`;
  if (variables.includes(name))
    return "It is declared elsewhere, but a variable exists only inside the braces that it is declared in.";
  if (OUTSIDE.test(name))
    return "Programs here run in a sandbox, with no page, network or storage.";
  const visible = (text: string): string => text.replace(new RegExp(INVISIBLE, "gu"), "");
  const twin = variables.find((other) => visible(other) === visible(name));
  const [hidden] = INVISIBLE.exec(name + (twin ?? "")) ?? [];
  if (hidden)
    return `There is an invisible character (${codePointOf(hidden)}) in the name, here or where it is declared. Type both again.`;
  const unspelt = "Check the spelling, or declare it with `let` or `const`.";
  const isMath = /^(sqrt|pow|abs|floor|ceil|round|random|PI)$/.test(name);
  return (
    FOREIGN_NAMES.get(name) ??
    didYouMean(name, [...variables, ...BUILT_IN]) ??
    (isMath ? `Did you mean \`Math.${name}\`?` : unspelt)
  );
}

/** Each kind of value by how it prints, and its methods. */
const RECEIVERS: [pattern: RegExp, methods: object, advice?: [string, string][]][] = [
  [/^\[/, Array.prototype, [["add", "Arrays grow with `push`."]]],
  [/^"/, String.prototype],
  [/^Map\(/, Map.prototype, [["push", "A `Map` grows with `set(key, value)`."]]],
  [/^Set\(/, Set.prototype, [["push", "A `Set` grows with `add`."]]],
];

/** `base` is the text before the dot, and `shown` is how its value prints. */
export function adviseOnMethod(method: string, base: string, shown: string): string | undefined {
  const [, prototype, advice] = RECEIVERS.find(([pattern]) => pattern.test(shown)) ?? [];
  const foreign = new Map(advice).get(method) ?? FOREIGN_METHODS.get(method);
  if (foreign) return foreign;
  if (prototype === String.prototype && method in Array.prototype)
    return `\`${base}\` is a string, and \`${method}\` is for arrays. \`[...${base}]\` makes an array of its letters.`;
  if (prototype === String.prototype && method in Number.prototype)
    return `\`${base}\` is a string. \`Number(${base})\` turns it into a number.`;
  const owner = prototype ?? (base === "Math" ? Math : base === "console" ? { log: 0 } : {});
  const choices = Object.getOwnPropertyNames(owner).filter((name) => name !== method);
  return didYouMean(method, choices);
}
