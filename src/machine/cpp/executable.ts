import type { Problem } from "../../trace/outcome.ts";
import type { RunRequest } from "../request.ts";
import { withConstants } from "./call/constants.ts";
import { withCallEmitted } from "./call/emitted.ts";
import type { Compiler, SourceFiles } from "./compiler/compiler.ts";
import { linkErrors } from "./faults/link-errors.ts";
import { IrModule } from "./ir/module.ts";
import { ProgramPlan } from "./record/plan/program.ts";
import { Program } from "./vm/program.ts";

/** Each holds its IR, which can be megabytes. */
const MOST_RECENT = 4;

/** A program that has been compiled and linked, or the reasons why it could not be. */
export class Executable {
  readonly files: SourceFiles;
  readonly problems: Problem[];
  readonly warnings: Problem[];
  readonly program: Program;
  private readonly modules: IrModule[];
  private planned?: ProgramPlan;

  constructor(files: SourceFiles, modules: IrModule[], problems: Problem[], warnings: Problem[]) {
    this.files = files;
    this.warnings = warnings;
    this.modules = modules;
    this.program = new Program(modules);
    this.problems =
      problems.length > 0 ? problems : linkErrors(this.program.link, Object.keys(files)[0]);
  }

  /** For a traced run, with a `program` of its own that has probes in it. */
  get plan(): ProgramPlan {
    return (this.planned ??= new ProgramPlan(this.modules, this.files));
  }
}

function writtenFiles({ file = "main.cpp", source, modules, constants }: RunRequest): SourceFiles {
  const files = { [file]: source, ...modules };
  files[file] = withConstants(source, constants);
  return files;
}

/** What the compiler is given for a request. */
export function filesOf(request: RunRequest): SourceFiles {
  const { file = "main.cpp", call } = request;
  const files = writtenFiles(request);
  return call ? { ...files, [file]: withCallEmitted(files[file], call) } : files;
}

/** Input works by replay, so the same program is run many times over. */
export function executablesFrom(compiler: Compiler): (request: RunRequest) => Promise<Executable> {
  /** The latest comes last. */
  const recent = new Map<string, Executable>();

  /** `compiled` is what Clang is shown in place of `files`. */
  async function build(files: SourceFiles, compiled = files): Promise<Executable> {
    const key = JSON.stringify([files, compiled]);
    let executable = recent.get(key);
    if (!executable) {
      const { modules: texts, problems, warnings } = await compiler.compile(compiled);
      executable = new Executable(
        files,
        texts.map((text) => new IrModule(text)),
        problems,
        warnings,
      );
    }
    recent.delete(key);
    recent.set(key, executable);
    for (const oldest of [...recent.keys()].slice(0, -MOST_RECENT)) recent.delete(oldest);
    return executable;
  }

  return async (request) => {
    const files = writtenFiles(request);
    const executable = await build(files, filesOf(request));
    // The problems to tell of are those of the program as it was written.
    return executable.problems.length > 0 ? build(files) : executable;
  };
}
