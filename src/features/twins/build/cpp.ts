import { execFile, spawnSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { COURSE } from "../../../course/paths.ts";
import { includesIn, type Program } from "../../../course/program.ts";
import { isCppSource } from "../../../machine/request.ts";
import { findFiles, type Fault, type Trial, type Twin } from "./twin.ts";

const CACHE = join(COURSE, ".cache", "twins");
const SUPPORT = join(import.meta.dirname, "support.cpp");
const FLAGS = ["-std=c++17", "-O0"];
const SANITIZED = ["-g1", "-fsanitize=address"];
const STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];

/** What AddressSanitizer calls each of Stepbook's problem kinds. */
const REPORTS: [RegExp, Fault][] = [
  [/AddressSanitizer: heap-use-after-free/, "use-after-free"],
  [/AddressSanitizer: attempting double-free/, "double-free"],
  [/AddressSanitizer: (heap|stack|global)-buffer-(over|under)flow/, "out-of-bounds"],
  [/AddressSanitizer: stack-overflow/, "depth"],
  [/AddressSanitizer: SEGV/, "exception"],
  [/LeakSanitizer: detected memory leaks/, "leak"],
];

/** The sanitizer cannot see a read of uninitialised memory, and finds leaks only on Linux. */
export function isDetectable(fault: Fault): boolean {
  return fault === "leak" ? process.platform === "linux" : fault !== "uninitialized";
}

export const NO_COMPILER = "No C++ compiler was found (g++, clang++ or $CXX)";

export const compiler = (process.env.CXX ? [process.env.CXX] : ["g++", "clang++"])
  .map((command) => ({ command, version: spawnSync(command, ["--version"]).stdout?.toString() }))
  .find(({ version }) => version);

interface Built {
  path: string;
  warnings: string;
}

const hashOf = (data: unknown): string =>
  createHash("sha256").update(JSON.stringify(data)).digest("hex");

/** Compiles the first of `sources`. The rest are the other files that it might read. */
async function compileOnce(args: string[], sources: string[]): Promise<Built> {
  if (!compiler) throw new Error(NO_COMPILER);
  const texts = sources.map((path) => readFileSync(path, "utf8"));
  const inputs = [compiler.version, FLAGS, args, texts];
  const path = join(CACHE, hashOf(inputs));
  const log = `${path}.log`;
  if (!existsSync(log) || !existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    // Renamed when whole, so that an interrupted compile leaves nothing in the cache.
    const partial = `${path}-${randomUUID()}`;
    const command = [...FLAGS, sources[0], ...args, "-o", partial];
    writeFileSync(log, (await promisify(execFile)(compiler.command, command)).stderr);
    renameSync(partial, path);
  }
  return { path, warnings: readFileSync(log, "utf8").trim() };
}

const errorsOf = (error: unknown): string =>
  ((error as { stderr?: string }).stderr ?? String(error)).trim();

/** A program's other files, which may come from several folders, side by side in one. */
function gather(modules: Program["modules"]): string {
  const folder = join(CACHE, `files-${hashOf(modules)}`);
  for (const [name, text] of Object.entries(modules)) {
    const path = join(folder, name);
    if (existsSync(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return folder;
}

/** As a student would build it. Only a whole program is linked. */
export async function buildProgram(
  { path, source, modules }: Program,
  include: string,
  isWhole: boolean,
): Promise<{ executable?: string; warnings?: string; errors?: string }> {
  const folder = gather(modules);
  const included = [source, ...Object.values(modules)].flatMap(includesIn);
  const linked = Object.keys(modules)
    .filter((name) => isCppSource(name) && !included.includes(name))
    .map((name) => join(folder, name));
  const args = ["-Wall", "-I", folder, "-I", include, ...(isWhole ? linked : ["-c"])];
  try {
    const built = await compileOnce(args, [path, ...findFiles(include, "*.{h,hpp}")]);
    return { executable: isWhole ? built.path : undefined, warnings: built.warnings };
  } catch (error) {
    return { errors: errorsOf(error) };
  }
}

let support: Promise<Built> | undefined;

/** The path of the compiled twin. Warnings are errors, unless it is wrong on purpose. */
export async function compile({ path, place, fault }: Twin): Promise<string> {
  const object = await (support ??= compileOnce([...SANITIZED, "-c"], [SUPPORT]));
  const headers = findFiles(dirname(path), "*.{h,hpp}");
  try {
    const args = [...SANITIZED, ...(fault ? [] : STRICT), object.path];
    return (await compileOnce(args, [path, ...headers])).path;
  } catch (error) {
    const stderr = errorsOf(error);
    // GNU ld, lld and Apple's linker each have their own words for it.
    if (/undefined (reference to|symbol:) .?main\b|"_main", referenced/.test(stderr)) {
      const fix =
        "Add a main that prints what the TypeScript prints. Code that is only shared goes in a .h file.";
      throw new AuthoringError(
        place.id,
        "This C++ has no main, and a twin is a whole program.",
        fix,
      );
    }
    const problem = `This C++ does not compile without errors or warnings.\n${stderr}`;
    throw new AuthoringError(place.id, problem, "Correct the first of them.");
  }
}

export interface CppRun {
  output: string;
  fault?: Fault;
  /** Set if it ended badly, in a way that is none of the known faults. */
  crash?: string;
}

export function runCpp(program: string, { input, files, draws }: Trial): Promise<CppRun> {
  const cwd = mkdtempSync(join(tmpdir(), "stepbook-twin-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = {
    ...process.env,
    ASAN_OPTIONS: "symbolize=0",
    TWIN_DRAWS: draws.map(([value]) => value).join(" "),
  };

  return new Promise((resolve) => {
    const child = execFile(program, { cwd, env, timeout: 60_000 }, (error, output, report) => {
      rmSync(cwd, { recursive: true });
      const fault = REPORTS.find(([pattern]) => pattern.test(report))?.[1];
      // A program may return 1 of its own accord, as when its word file is missing.
      const crashed =
        typeof error?.code !== "number" ? error : error.code > 1 || /Sanitizer/.test(report);
      resolve({ output, fault, crash: crashed && !fault ? error?.message : undefined });
    });
    // A program need not read all its input.
    child.stdin?.on("error", () => {}).end(input.map((line) => `${line}\n`).join(""));
  });
}
