/** C++ compiles a template, or a `static` or `inline` function, only where something uses it. */
import { codeOf } from "../../../machine/cpp/compiler/source/text.ts";

const DEFINITION =
  /^(?:template\s*<([^{;]*?)>\s|static\s|inline\s)[^(){};]*?\b(\w+)\s*\(([^(){};]*)\)\s*\{/gm;

/** What to pass for each parameter, or nothing if the function takes no list of numbers. */
function argumentsFor(parameters: string[], generic: string[]): string[] | undefined {
  const isGeneric = (text: string): boolean =>
    generic.includes(/^\s*(?:const\s+)?(\w+)/.exec(text)?.[1] ?? "");
  const isRange = parameters.length > 1 && parameters.slice(0, 2).every(isGeneric);
  const args = parameters.map((text, index) => {
    if (!isGeneric(text) && /\b(string|char|double|float)\b/.test(text)) return undefined;
    if (/\bvector\b/.test(text)) return "v";
    if (/[[*]/.test(text)) return "a";
    if (!isGeneric(text)) return /\b(int|size_t|long|unsigned|bool)\b/.test(text) ? "n" : undefined;
    if (isRange) return index < 2 && !/[[*&]/.test(parameters[0] + parameters[1]) ? "a" : undefined;
    return index === 0 ? "v" : undefined;
  });
  return args.every((each) => each !== undefined) && args.some((each) => each !== "n")
    ? args
    : undefined;
}

/** The program, with a use on `int`s of each sort that needs one. Its lines keep their numbers. */
export function withUses(source: string): string {
  const calls = [...codeOf(source).matchAll(DEFINITION)].flatMap(([, head = "", name, list]) => {
    const generic = [...head.matchAll(/(?:typename|class)\s+(\w+)/g)].map(([, each]) => each);
    // A parameter such as `size_t N` cannot be worked out from a pointer.
    const canBeDeduced = head === "" || generic.length === head.split(",").length;
    const args = canBeDeduced && /sort/i.test(name) && argumentsFor(list.split(","), generic);
    return args ? [`  ::${name}(${args.join(", ")});`] : [];
  });
  if (calls.length === 0) return source;
  return `${source}

// The lab adds this, to compile your sort for int.
#include <vector>
void testUses(int a[], int n, std::vector<int>& v) {
${calls.join("\n")}
}
`;
}
