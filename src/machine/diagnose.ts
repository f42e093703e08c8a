/** Works out on which line a run went wrong, and what to say about it. */
import type { Problem } from "../trace/outcome.ts";
import type { Position } from "../trace/state.ts";
import type { Compiled } from "./compile/compile.ts";
import { moduleName } from "./compile/statements.ts";
import { RUN_ON, explainError, explainFault, explainLeak, lineOf } from "./explain.ts";
import type { BlockReport, ErrorReport, Halt } from "./guest/protocol.ts";

export class Diagnosis {
  private readonly program: Compiled;

  constructor(program: Compiled) {
    this.program = program;
  }

  /** The site of the innermost line of the program in a stack trace; 0 if it has none. */
  siteIn(stack: string): number {
    const frame = /program-(\d+):(\d+)/.exec(stack);
    const [file, line] = [Number(frame?.[1]), Number(frame?.[2])];
    return file < this.program.modules.length ? this.program.siteAt(file, line) : 0;
  }

  /** A line in an imported file means little without the line of one's own that led there. */
  private ownLineIn(stack: string): Position | undefined {
    const start = stack.indexOf(`${moduleName(0)}:`);
    if (start < 0 || this.program.map.sites[this.siteIn(stack)].file === 0) return undefined;
    return this.positionOf(this.siteIn(stack.slice(start)));
  }

  private callerIn(stack: string): string {
    const own = this.ownLineIn(stack);
    return own ? ` The call came from line ${own.line} of ${own.file}.` : "";
  }

  positionOf(site: number): Position {
    const { sites, files } = this.program.map;
    return { file: files[sites[site].file].name, line: sites[site].line };
  }

  private baseOf(site: number): string {
    const { sites } = this.program.map;
    const { base = "" } = sites[site];
    return typeof base === "number" ? (sites[base].text ?? "") : base;
  }

  private historyOf({ id, allocated, freed }: BlockReport): NonNullable<Problem["block"]> {
    const at = (stack: string): Position => this.positionOf(this.siteIn(stack));
    return { id, allocated: at(allocated), freed: freed ? at(freed) : undefined };
  }

  exception(
    report: ErrorReport,
    fallback: number,
    describeCallee: (site: number, method: string) => string,
  ): Problem {
    const { sites, variables } = this.program.map;
    const site = report.site || this.siteIn(report.stack) || fallback;
    const message = explainError(report, {
      site: sites[site],
      base: this.baseOf(site),
      names: variables.map(({ name }) => name),
      describeCallee: () => describeCallee(site, sites[site].property ?? ""),
    });
    return {
      kind: "exception",
      ...this.positionOf(site),
      message: (this.program.flows[site].isRunOn ? RUN_ON : message) + this.callerIn(report.stack),
    };
  }

  fault(halt: Extract<Halt, { block: BlockReport }>): Problem {
    const site = this.siteIn(halt.stack);
    const here = this.positionOf(site);
    const block = this.historyOf(halt.block);
    const message = explainFault({
      ...halt,
      kind: halt.reason,
      base: this.baseOf(site),
      length: halt.block.length,
      allocated: lineOf(block.allocated, here),
      freed: block.freed ? lineOf(block.freed, here) : "",
    });
    return { kind: halt.reason, ...here, message: message + this.callerIn(halt.stack), block };
  }

  leak(report: BlockReport, unlisted: number, loss?: { step: number; site: number }): Problem {
    const block = this.historyOf(report);
    // The helper that allocated is seldom to blame: whoever called it should have freed.
    const own = this.ownLineIn(report.allocated);
    const here = own ?? block.allocated;
    const lostOn = loss && lineOf(this.positionOf(loss.site), here);
    const message = explainLeak(
      report.length,
      own && lineOf(block.allocated, here),
      lostOn,
      unlisted,
    );
    return { kind: "leak", ...here, message, block, step: loss?.step };
  }
}
