/**
 * Clang leaves out a function that is `static`, `inline` or a template unless the program uses it.
 * A requested call is no such use, so Clang is shown a source that keeps them. Nothing in it moves.
 */
import type { CallRequest } from "../../request.ts";
import {
  isDefinition,
  itemsOf,
  topLevelOf,
  type Header,
  type Passage,
} from "../compiler/source/top-level.ts";

function withExternalLinkage({ text, code, header }: Passage): string {
  if (!header) return text;
  const words = code.slice(0, code.indexOf("(")).matchAll(/\b(?:static|inline)\b/g);
  return words.reduce(
    (rest, { 0: word, index }) =>
      rest.slice(0, index) + " ".repeat(word.length) + rest.slice(index + word.length),
    text,
  );
}

/** The type of a value, or of an array's elements. */
function elementType(value: unknown): string {
  const items = [value].flat(2);
  if (items.some((item) => typeof item === "number" && !Number.isInteger(item))) return "double";
  if (typeof items[0] !== "string") return typeof items[0] === "boolean" ? "bool" : "int";
  return items.every((item) => String(item).length === 1) ? "char" : "std::string";
}

/** Takes a function's address. A template's types are those of the first argument. */
function useOf({ name, template, result, parameters }: Header, first: unknown, n: number): string {
  const names = itemsOf(template ?? "").map((each) => /(\w+)\s*(=.*)?$/.exec(each)?.[1]);
  const aliases = names.map((each) => {
    const isWhole = new RegExp(`^(const )?${each}( ?& ?| )\\w+$`).test(parameters[0]);
    const element = elementType(first);
    return `using ${each} = ${isWhole && Array.isArray(first) ? `std::vector<${element}>` : element};`;
  });
  const type = result.replace(/\b(static|inline|constexpr)\b/g, "");
  const wanted = template === undefined ? name : `${name}<${names.join()}>`;
  return `\nnamespace __stepbook_use${n} { ${aliases.join(" ")} ${type} (*use)(${parameters.join()}) = ::${wanted}; }`;
}

export function withCallEmitted(source: string, { name, args, adapt }: CallRequest): string {
  const passages = /\b(static|inline|constexpr|template)\b/.test(source) && topLevelOf(source);
  if (!passages) return source;
  const uses = passages
    .filter(isDefinition)
    .map(({ header }) => header)
    .filter((header) => header.name === name || (adapt && /^\w+$/.test(header.name)))
    .filter(({ template, result }) => template || /\bconstexpr\b/.test(result))
    .map((header, n) => useOf(header, args[0], n));
  return [...passages.map(withExternalLinkage), ...uses].join("");
}
