/** Sentences for values whose types do not fit an operator, a variable or a function. */
import { bare, type Context, noteMatching } from "./rule.ts";

const isOutput = (type: string) => /\bo(f|string)?stream\b/.test(type);
const isInput = (type: string) => /\bi(f|string)?stream\b/.test(type);
const isString = (type: string) => /^(const )?(std::)?string\b/.test(type);
const isLiteral = (type: string) => /^const char ?(\[\d+\]|\*)$/.test(type);
const isPointer = (type: string) => type.endsWith("*");
export const plural = (count: string) => `${count} ${count === "1" ? "argument" : "arguments"}`;

export const ENDL = "`endl` is only for output, after `<<`. Check each `<<` on this line.";
const NO_VALUE = "This function returns nothing (`void`), so there is no value to use here.";
export const ONE_CHARACTER =
  "Double quotes make a string. For one `char`, use single quotes, as in `'a'`.";
const SEVERAL_CHARACTERS =
  'Single quotes hold one character. For a string, use double quotes, as in `"abc"`.';

export function badOperands({ after, before }: Context, left: string, right: string): string {
  const sign = /^[-+*/%^&|<>=!]+/.exec(after)?.[0] ?? "";
  if (isOutput(left) && sign === ">>") return "Output is written with `<<`, not `>>`.";
  if (isOutput(left) && sign !== "<<")
    return `Output is written with \`<<\`. To print the result of \`${sign}\`, put brackets round it.`;
  if (isInput(left) && sign !== ">>") return `Input is read with \`>>\`, not \`${sign}\`.`;
  if (right === "void") return NO_VALUE;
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

export function badConversion({ before, after }: Context, from: string, to: string): string {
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

export function badCall(context: Context, name: string): string {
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
