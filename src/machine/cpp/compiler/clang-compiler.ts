import type { Problem } from "../../../trace/outcome.ts";
import { type Clang, type CompiledUnit, compileUnit } from "./compile-unit.ts";
import type { Compilation, Compiler, SourceFiles } from "./compiler.ts";
import { LibraryHeader } from "./header/library-header.ts";
import { refusalOf } from "./refusal.ts";
import { clangRunner } from "./run-clang.ts";
import { type Unit, unitsOf } from "./source/units.ts";

export interface Toolchain {
  module: WebAssembly.Module;
  /** The precompiled header. The compiler keeps it, and writes to it. */
  header: Uint8Array;
}

/** The characters of source and IR that are kept, so that an unchanged unit is not compiled again. */
const CACHE_SIZE = 16_000_000;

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
      .then(({ module, header }) => ({
        runClang: clangRunner(module),
        library: new LibraryHeader(header),
      }))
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
    const refusal = refusalOf(files);
    if (refusal) return refusal;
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
