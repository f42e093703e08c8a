import type { Location } from "../debug/info.ts";
import { SourceFile } from "../record/source/source-file.ts";

/** The line on which the function around a place ends. Debug information does not say. */
export function closingLine(source: string, { line, column }: Location): number {
  const file = new SourceFile(0, source);
  let depth = 0;
  for (let at = Math.max(0, file.tokenAt(line, column)); at < file.tokens.length; at++) {
    const { text } = file.tokens[at];
    if (text === "}" && depth <= 0 && file.statements[at].kind === "leave")
      return file.tokens[at].line;
    if (text === "{") depth++;
    else if (text === "}") depth = Math.max(0, depth - 1);
  }
  return line;
}
