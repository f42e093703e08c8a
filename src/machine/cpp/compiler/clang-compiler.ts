import type { Problem } from "../../../trace/outcome.ts";
import { SOURCE_BYTES } from "../../limits.ts";
import { type Clang, type CompiledUnit, compileUnit } from "./compile-unit.ts";
import type { Compilation, Compiler, SourceFiles } from "./compiler.ts";
import { LibraryHeader } from "./header/library-header.ts";
import { byteLength, normalPath } from "./source/text.ts";
import { type Unit, unitsOf } from "./source/units.ts";

export interface Toolchain {
  module: WebAssembly.Module;
  /** The precompiled header. The compiler keeps it, and writes to it. */
  header: Uint8Array;
}

export const MOST_FILES = 50;
/** The characters of source and IR that are kept, so that an unchanged unit is not compiled again. */
const CACHE_SIZE = 16_000_000;

/** Why a program cannot be given to Clang, if it cannot. */
function refusalOf(files: SourceFiles): string | undefined {
  const paths = Object.keys(files);
  if (paths.length > MOST_FILES)
    return `The program has ${paths.length} files, and the limit is ${MOST_FILES}.`;
  const bytes = Object.values(files).reduce((sum, text) => sum + byteLength(text), 0);
  if (bytes > SOURCE_BYTES)
    return `The program is ${Math.ceil(bytes / 1000)} KB long, and the limit is ${SOURCE_BYTES / 1000} KB.`;
  const odd = paths.find((path) => path !== normalPath(path) || /^\.\.\/|\p{Cc}/u.test(path));
  return odd && `\`${odd}\` cannot be a file's name. Give its path within the program's folder.`;
}

/** A header's problems are found once for each unit that includes it. */
const distinct = (problems: Problem[]): Problem[] => [
  ...new Map(problems.map((each) => [`${each.file}:${each.line}`, { ...each }])).values(),
];

/** `fetchToolchain` is called when it is first needed, and again only if it failed. */
export function clangCompiler(fetchToolchain: () => Promise<Toolchain>): Compiler {
  let loading: Promise<Clang> | undefined;
  /** The least recently used comes first. */
  const cache = new Map<string, CompiledUnit>();

  const load = () =>
    (loading ??= fetchToolchain()
      .then(({ module, header }) => ({ module, library: new LibraryHeader(header) }))
      .catch((error: unknown) => {
        loading = undefined;
        throw error;
      }));

  function compileOnce(clang: Clang, unit: Unit, files: SourceFiles): CompiledUnit {
    // The message for a missing file may name any other.
    const key = JSON.stringify([unit.files, Object.keys(files).sort()]);
    const compiled = cache.get(key) ?? compileUnit(clang, unit, files);
    cache.delete(key);
    cache.set(key, compiled);
    let size = 0;
    for (const [old, { ir }] of [...cache].reverse())
      if ((size += old.length + ir.length) > CACHE_SIZE) cache.delete(old);
    return compiled;
  }

  async function compile(files: SourceFiles): Promise<Compilation> {
    const message = refusalOf(files);
    if (message) {
      const problem: Problem = { kind: "syntax", file: Object.keys(files)[0]!, line: 1, message };
      return { modules: [], problems: [problem], warnings: [] };
    }
    const clang = await load();
    const compiled: CompiledUnit[] = [];
    for (const unit of unitsOf(files)) {
      compiled.push(compileOnce(clang, unit, files));
      if (compiled.at(-1)!.problems.length > 0) break;
    }
    const problems = distinct(compiled.flatMap((unit) => unit.problems));
    return {
      modules: problems.length > 0 ? [] : compiled.map(({ ir }) => ir),
      problems,
      warnings: distinct(compiled.flatMap((unit) => unit.warnings)),
    };
  }

  return { load, compile };
}
