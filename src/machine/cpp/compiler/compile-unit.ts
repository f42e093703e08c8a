import type { Problem } from "../../../trace/outcome.ts";
import { HEADERS } from "../library/headers.ts";
import { PROGRAM_FOLDER, type SourceFiles } from "./compiler.ts";
import { parseDiagnostics } from "./diagnostics/parse.ts";
import { problemsOf } from "./diagnostics/problems.ts";
import { TOO_MUCH } from "./diagnostics/runaway.ts";
import { HEADER_PATH, PROGRAM_FLAGS, STAND_IN_FOLDER } from "./flags.ts";
import type { LibraryHeader } from "./header/library-header.ts";
import { runClang } from "./run-clang.ts";
import { withGxxExtensions } from "./source/gxx-extensions.ts";
import { hiddenNames } from "./source/hidden-names.ts";
import type { Unit } from "./source/units.ts";

export interface Clang {
  module: WebAssembly.Module;
  library: LibraryHeader;
}

export interface CompiledUnit {
  /** Empty if there are problems. */
  ir: string;
  problems: Problem[];
  warnings: Problem[];
}

/** A program that uses every container makes about 5 MB. */
const IR_BYTES = 24_000_000;

const STAND_INS = HEADERS.map((name): [string, string] => [
  STAND_IN_FOLDER + name,
  "",
]);

/** `files` are all of the program's, of which Clang is shown the unit's own. */
export function compileUnit(
  { module, library }: Clang,
  unit: Unit,
  files: SourceFiles,
): CompiledUnit {
  const hidden = hiddenNames(unit, library);
  function attempt(sources: SourceFiles) {
    const own = Object.entries(sources).map(([path, text]): [string, string] => [
      PROGRAM_FOLDER + path,
      text,
    ]);
    const flags = [...PROGRAM_FLAGS, PROGRAM_FOLDER + unit.file];
    const run = library.without(hidden, (header) =>
      runClang(module, flags, [[HEADER_PATH, header], ...STAND_INS, ...own], IR_BYTES),
    );
    return { ...run, diagnostics: parseDiagnostics(run.messages) };
  }

  let run = attempt(unit.files);
  const rewritten = run.end === "errors" && withGxxExtensions(unit.files, run.diagnostics);
  if (rewritten) run = attempt(rewritten);

  const { problems, warnings } = problemsOf(run.diagnostics, unit.file, { files, library, hidden });
  if (run.end !== "success" && problems.length === 0)
    problems.push({ kind: "unsupported", file: unit.file, line: 1, message: TOO_MUCH });
  const ir = problems.length > 0 ? "" : new TextDecoder().decode(run.output);
  return { ir, problems, warnings };
}
