import { definitionsIn, type Header } from "../../../machine/cpp/compiler/source/top-level.ts";

export function prototypeOf({ template, result, name, parameters }: Header): string {
  const start = template === undefined ? "" : `template <${template}> `;
  return `${start}${result} ${name}(${parameters.join(", ")})`.trim();
}

/** The header of each function that a C++ starter defines, by name. */
export function prototypesIn(starter: string): Record<string, string> {
  const headers = definitionsIn(starter).map(({ header }) => header);
  return Object.fromEntries(
    headers.filter(({ name }) => name !== "main").map((each) => [each.name, prototypeOf(each)]),
  );
}
