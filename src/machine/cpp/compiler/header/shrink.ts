/** The precompiled header is downloaded, so what no compile needs is left out of it. */
import { blobsOf, Block } from "./bitstream.ts";

const DIRECTIVE_OR_LINE = /^([ \t]*#(?:\\\n|.)*)|^.+/gm;
const onCodeLines = (text: string, change: (line: string) => string) =>
  text.replace(DIRECTIVE_OR_LINE, (line, directive?: string) => directive ?? change(line));

/** libc++'s commonest macros, as they are in C++17 with no shared library. */
const EXPANSIONS: [macro: RegExp, expansion: string][] = [
  [/\b_LIBCPP_(HIDE_FROM_ABI(_VIRTUAL)?|EXPORTED_FROM_ABI|CONSTEXPR_SINCE_CXX2\d)\b/g, ""],
  [/\b_LIBCPP_CONSTEXPR(_SINCE_CXX1[47])?\b/g, "constexpr"],
  [/\b_NOEXCEPT\b/g, "noexcept"],
];

/** Clang records every expansion of a macro. This keeps each line at its number. */
export function shrinkSource(text: string): string {
  return onCodeLines(text, (line) =>
    line.trimStart().startsWith("//") && !/\*\/|\\$/.test(line)
      ? ""
      : EXPANSIONS.reduce(
          (code, [macro, expansion]) => code.replace(macro, expansion),
          line.replace(/^\s+/, " "),
        ),
  );
}

const [BUFFER_ENTRY, BUFFER_TEXT] = [2, 3];

/** Clang reads the embedded files again only to count lines and to spell the tokens of macros. */
export function blankEmbeddedCode(file: Buffer): void {
  const blobs = blobsOf(file, [Block.Ast, Block.Sources]).filter(
    ({ block }) => block === Block.Sources,
  );
  for (const [at, { operands, start, end }] of blobs.entries()) {
    // A buffer that is no file holds tokens that macros made.
    if (operands[0] !== BUFFER_TEXT || blobs[at - 1]?.operands[0] === BUFFER_ENTRY) continue;
    // The last byte is a zero.
    const text = file.toString("latin1", start, end - 1);
    file.write(
      onCodeLines(text, (line) => " ".repeat(line.length)),
      start,
      "latin1",
    );
  }
}
