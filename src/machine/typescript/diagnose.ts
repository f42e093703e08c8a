/** Works out on which line a run went wrong, and what to say about it. */
import type { Problem } from "../../trace/outcome.ts";
import type { Position } from "../../trace/state.ts";
import type { Compiled } from "./compile/compile.ts";
import { moduleName } from "./compile/statements.ts";
import { explainError, explainFault, explainLeak, lineOf } from "./explain.ts";
import { membersAround } from "./explain-names.ts";
import type { BlockReport, ErrorReport, Halt } from "./guest/protocol.ts";
import { explainStray, type Stray } from "./strays.ts";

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

  /** If a site is in an imported file: the line of one's own that led there. */
  private ownLineIn(stack: string, site = this.siteIn(stack)): Position | undefined {
    const start = stack.indexOf(`${moduleName(0)}:`);
    if (start < 0 || this.program.map.sites[site].file === 0) return undefined;
    return this.positionOf(this.siteIn(stack.slice(start)));
  }

  /** A line of an imported file is seldom the one to mend, so the call that led there is blamed. */
  private blame(message: string, inside: Position, own?: Position): Omit<Problem, "kind"> {
    if (!own) return { ...inside, message };
    const stop = /[.?!]$/.test(message) ? "" : ".";
    return {
      ...own,
      inside,
      message: `${message}${stop} That happened on ${lineOf(inside, own)}.`,
    };
  }

  /** A name has no site of its own, and can stand on a later line of a long statement. */
  private positionOfName(name: string, site: number): Position {
    const { sites, files } = this.program.map;
    const { file, line } = this.positionOf(site);
    const lines = files[sites[site].file].source.split("\n").slice(line - 1);
    const below = lines.findIndex((text) =>
      text
        .replace(/\/\/.*/, "")
        .split(/[^\w$]+/)
        .includes(name),
    );
    return { file, line: line + Math.max(below, 0) };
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
    const { sites, files, variables } = this.program.map;
    // A class that is called without `new` is not at fault: its caller is.
    const stack = /^class constructors/.test(report.message)
      ? report.stack.slice(report.stack.indexOf("\n"))
      : report.stack;
    const site = report.site || this.siteIn(stack) || fallback;
    const message = explainError(report, {
      site: sites[site],
      flow: this.program.flows[site],
      base: this.baseOf(site),
      names: () => ({
        variables: variables.map(({ name }) => name),
        members: membersAround(files[sites[site].file], sites[site].line),
      }),
      describeCallee: (method) => describeCallee(site, method),
    });
    const name = report.site ? undefined : /^'?([\w$]+)'? is not defined/.exec(report.message)?.[1];
    const here = name ? this.positionOfName(name, site) : this.positionOf(site);
    return { kind: "exception", ...this.blame(message, here, this.ownLineIn(stack, site)) };
  }

  fault(halt: Extract<Halt, { block: BlockReport }>): Problem {
    const site = this.siteIn(halt.stack);
    const [inside, own] = [this.positionOf(site), this.ownLineIn(halt.stack)];
    const block = this.historyOf(halt.block);
    if (/^-?\d+$/.test(halt.key)) block.index = Number(halt.key);
    const message = explainFault({
      ...halt,
      kind: halt.reason,
      base: this.baseOf(site),
      isInCall: own !== undefined,
      length: halt.block.length,
      allocated: lineOf(block.allocated, own ?? inside),
      freed: block.freed ? lineOf(block.freed, own ?? inside) : "",
    });
    return { kind: halt.reason, ...this.blame(message, inside, own), block };
  }

  stray(stray: Stray): Problem {
    const message = explainStray(stray, this.baseOf(stray.site));
    return { kind: "stray-index", ...this.positionOf(stray.site), message, step: stray.step };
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
