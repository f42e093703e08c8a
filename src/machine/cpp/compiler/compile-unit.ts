import type { Problem } from "../../../trace/outcome.ts";
import { HEADERS } from "../library/headers.ts";
import { PROGRAM_FOLDER, type SourceFiles } from "./compiler.ts";
import { type Diagnostic, parseDiagnostics } from "./diagnostics/parse.ts";
import { problemsOf } from "./diagnostics/problems.ts";
import { TOO_MUCH } from "./diagnostics/runaway.ts";
import { HEADER_PATH, PROGRAM_FLAGS, STAND_IN_FOLDER } from "./flags.ts";
import type { LibraryHeader } from "./header/library-header.ts";
import type { RunClang } from "./run-clang.ts";
import { GXX_EXTENSIONS } from "./source/gxx-extensions.ts";
import { hiddenNames } from "./source/hidden-names.ts";
import { rewritten } from "./source/rewrite.ts";
import { UNDEFINED_CONSTANTS } from "./source/undefined-constants.ts";
import type { Unit } from "./source/units.ts";

export interface Clang {
  runClang: RunClang;
  library: LibraryHeader;
}

export interface CompiledUnit {
  /** Empty if there are problems. */
  ir: string;
  problems: Problem[];
  warnings: Problem[];
}

/** A program that uses every container, with three types each, makes 11 MB. */
const IR_BYTES = 24_000_000;

const STAND_INS = HEADERS.map((name): [string, string] => [STAND_IN_FOLDER + name, ""]);

/** Clang stops at its limit on errors, so one rewrite may uncover the need for another. */
const MOST_REWRITES = 4;
/** g++ sees these in a template's function only if it is used. Clang sees them at once. */
const OVERLOOKED_IF_UNUSED =
  /^(no member named '\w+' in '\w+<|cannot assign to .*const|read-only variable)/;

/** `files` are all of the program's, of which Clang is shown the unit's own. */
export function compileUnit(
  { runClang, library }: Clang,
  unit: Unit,
  files: SourceFiles,
): CompiledUnit {
  const hidden = hiddenNames(unit, library);
  let sources = unit.files;
  function attempt(...moreFlags: string[]) {
    const own = Object.entries(sources).map(([path, text]): [string, string] => [
      PROGRAM_FOLDER + path,
      text,
    ]);
    const flags = [...PROGRAM_FLAGS, ...moreFlags, PROGRAM_FOLDER + unit.file];
    const run = library.without(hidden, (header) =>
      runClang(flags, [[HEADER_PATH, header], ...STAND_INS, ...own], IR_BYTES),
    );
    const diagnostics = parseDiagnostics(run.messages);
    return { ...run, diagnostics, errors: diagnostics.filter(({ isError }) => isError) };
  }

  const seen: Diagnostic[] = [];
  /** Whether these messages call for any edit that has not been made. */
  function rewrite(diagnostics: Diagnostic[]): boolean {
    seen.push(...diagnostics);
    const before = JSON.stringify(sources);
    sources = rewritten(unit.files, seen, [...GXX_EXTENSIONS, ...UNDEFINED_CONSTANTS]);
    return JSON.stringify(sources) !== before;
  }

  let run = attempt();
  for (let left = MOST_REWRITES; left > 0 && run.end === "errors" && rewrite(run.errors); left--)
    run = attempt();
  const hasTemplate = unit.passages.some(({ code }) => /\btemplate\b/.test(code));
  if (
    run.end === "errors" &&
    hasTemplate &&
    run.errors.every(({ text }) => OVERLOOKED_IF_UNUSED.test(text))
  ) {
    const lenient = attempt("-fdelayed-template-parsing");
    if (lenient.end === "success") run = lenient;
  }
  if (run.end === "success" && rewrite(run.diagnostics)) {
    // This fails where the language needs a constant, as for an array's size.
    const unfolded = attempt();
    if (unfolded.end === "success") run.output = unfolded.output;
  }

  const { problems, warnings } = problemsOf(run.diagnostics, unit.file, { files, library, hidden });
  if (run.end !== "success" && problems.length === 0)
    problems.push({ kind: "unsupported", file: unit.file, line: 1, message: TOO_MUCH });
  const ir = problems.length > 0 ? "" : new TextDecoder().decode(run.output);
  return { ir, problems, warnings };
}
