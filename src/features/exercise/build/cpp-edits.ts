/**
 * Small changes to C++, found by pattern in code that is laid out as the book's is, with a space on
 * each side of an operator. One that does not compile simply fails the checks.
 */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

const NOT_CODE =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|^[ \t]*(?:#|using |template).*/gm;
const STATEMENT =
  /(?<=^[ \t]+|\) |else )(?:(?:return|break|continue|throw|delete)\b|[\w*(][\w.>[\]()*+ -]*?(?:[-+*/]?= |\+\+|--|\(|<< |>> ))[^;{}\n]*;$/gm;
const DECLARATION =
  /^(?:const |unsigned |long |static )*(?!return|delete|throw|else)[\w:]+(?:<.*>)?[*&]* +[*&]?\w/;
const NAMES: Record<string, string> = { min: "max", max: "min", true: "false", false: "true" };

/** With its comments, strings and directives blanked, and every offset kept. */
const codeOf = (source: string): string =>
  source.replace(NOT_CODE, (found) => (/^["']/.test(found) ? "@" : " ").repeat(found.length));

/** Where `main` begins, if it comes last. */
export const startOfMain = (source: string): number =>
  /^int main\([^]*?^\}\s*$(?![^])/m.exec(codeOf(source))?.index ?? source.length;

export function cppEdits(
  source: string,
  operators: Record<string, string[] | undefined>,
  bounds: Record<string, string | undefined>,
): Edit[] {
  const code = codeOf(source);
  const edits: Edit[] = [];
  function change(pattern: RegExp, others: (found: RegExpExecArray) => string[]): void {
    for (const found of code.matchAll(pattern)) {
      const [start, end] = [found.index, found.index + found[0].length];
      for (const text of others(found)) edits.push({ start, end, text });
    }
  }
  change(/(?<=\s)[-+*/%<>=!&|]{1,2}(?=\s)/g, ([operator]) => operators[operator] ?? []);
  change(/\+\+|--/g, ([operator]) => [operator === "++" ? "--" : "++"]);
  change(/!(?!=)/g, () => [""]);
  change(/(?<![\w.])\d+(?![\w.])/g, ([digits]) =>
    [1, -1].map((step) => String(Number(digits) + step)),
  );
  change(/\b(?:m(?:in|ax)(?=\()|true|false)\b/g, ([name]) => [NAMES[name]]);
  change(/delete\[\]/g, () => ["delete"]);
  change(
    /(?<=\b(?:for|while) \(.* ([<>]=?) [a-z][\w.]*(?:\(\))?)(?=;|\) \{| &&)/g,
    ([, operator]) => [` ${bounds[operator]} 1`],
  );
  change(STATEMENT, ({ 0: statement, index }) => {
    if (DECLARATION.test(statement) || /^(if|for|while) /.test(statement)) return [];
    return [/(^|\n)[ \t]*$/.test(code.slice(0, index)) ? "" : "{}"];
  });
  return edits;
}
