import { signal, type Signal } from "@preact/signals";
import { breakpointsIn } from "../rules/breakpoints.ts";
import { lineToRecordFrom, splitIntoCells } from "../rules/cell-run.ts";
import { changeCell, setInput } from "../rules/edits.ts";
import { newChance, type Cell, type Notebook, type NotebookWithFiles } from "../rules/notebook.ts";
import { isSameRun, programFor, usesChance, type Program } from "../rules/program.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import { nextBreakpoint } from "../../../trace/stepping.ts";
import type { Trace } from "../../../trace/trace.ts";
import { CellRunner } from "../../../player/runner.ts";
import { withWordFiles } from "./word-files.ts";

export interface CellResult {
  program: Program;
  outcome: Outcome;
  /** While the cell is being stepped: its trace, the step to open at, and the cells as they ran. */
  stepping?: { trace: Trace; step: number; cells: Cell[] };
}

/** What runs need of the open notebook. */
interface RunnableNotebook {
  readonly cells: Cell[];
  readonly contents: NotebookWithFiles;
  readonly focus: Signal<{ cell: string; writes: boolean } | undefined>;
  change(change: Partial<Notebook>): void;
  setCells(cells: Cell[]): void;
  setCellsQuietly(cells: Cell[]): void;
}

/** The latest run of each cell. None is saved. They take turns, so that one Stop ends them all. */
export class CellRuns {
  readonly runner = new CellRunner();
  readonly results = signal(new Map<string, CellResult>());
  /** The cell that was last set running. */
  readonly latest = signal("");
  /** The cells that are running or waiting to. */
  readonly pending = signal<{ id: string }[]>([]);
  private queue: Promise<unknown> = Promise.resolve();
  private readonly opened: RunnableNotebook;

  constructor(opened: RunnableNotebook) {
    this.opened = opened;
  }

  /** Runs a cell afresh: it asks for its input again, and a repeat draws new random numbers. */
  async run(id: string): Promise<Outcome | undefined> {
    const { opened } = this;
    const { kind, text = "" } = opened.cells.find((cell) => cell.id === id) ?? {};
    const cells = setInput(opened.cells, id, []);
    if (kind === "cpp") {
      opened.setCellsQuietly(changeCell(cells, id, { chance: newChance() }));
    } else {
      if (usesChance(text) && this.currentProgram(id)) opened.change(newChance());
      opened.setCells(cells);
    }
    return this.replay(id);
  }

  /** Stops at the first cell that does not finish. */
  async runAll(): Promise<void> {
    for (const { id, kind } of this.opened.cells) {
      if (kind === "note") continue;
      const outcome = await (kind === "cpp" ? this.run(id) : this.replay(id));
      if (outcome?.status === "finished") continue;
      // A cell that waits gives the focus to its console.
      if (outcome && outcome.status !== "waiting")
        this.opened.focus.value = { cell: id, writes: false };
      return;
    }
  }

  /** No line means that the input has ended. */
  async answer(id: string, line: string | undefined): Promise<void> {
    const { opened } = this;
    const input = opened.cells.find((cell) => cell.id === id)?.input ?? [];
    const stepping = this.results.value.get(id)?.stepping;
    opened.setCells(
      line === undefined
        ? changeCell(opened.cells, id, { inputEnds: true })
        : setInput(opened.cells, id, [...input, line]),
    );
    await this.replay(id, stepping && stepping.trace.steps + 1);
  }

  /** Runs the program as it stands. Given a step, it records the run and opens it there. */
  async replay(id: string, step?: number): Promise<Outcome | undefined> {
    this.withdraw(id);
    const turn = { id };
    this.pending.value = [...this.pending.value, turn];
    const ended = this.queue.then(() =>
      this.pending.value.includes(turn) ? this.execute(id, step) : undefined,
    );
    this.queue = ended.catch(() => undefined);
    return ended.finally(() => {
      this.pending.value = this.pending.value.filter((other) => other !== turn);
    });
  }

  stop(): void {
    this.pending.value = [];
    this.runner.stop();
  }

  private async execute(id: string, step?: number): Promise<Outcome | undefined> {
    const program = this.programOf(id);
    if (!program) return undefined;
    this.latest.value = id;
    const notebook = this.opened.contents.notebook;
    const own = await this.start(program, step !== undefined);
    if (!own) return undefined;
    const result: CellResult = { program, outcome: own.outcome };
    if (step !== undefined && own.trace) {
      const breakpoints = breakpointsIn(notebook, notebook.cells);
      const line = lineToRecordFrom(own.trace, program.parts, breakpoints);
      let { trace } = own;
      if (line !== undefined) {
        const request = { ...program.request, recordFrom: { line } };
        const longer = await this.start({ ...program, request }, true);
        if (!longer) return undefined;
        const unmet = breakpoints.filter((one) => trace.find(0, 1, one) === undefined);
        if (longer.trace && nextBreakpoint(longer.trace, 0, unmet)) trace = longer.trace;
      }
      result.stepping = { trace, step, cells: notebook.cells };
    }
    this.set(id, result);
    return own.outcome;
  }

  private async start(
    { request, parts }: Program,
    records: boolean,
  ): Promise<{ outcome: Outcome; trace?: Trace } | undefined> {
    const recorded: { trace?: Trace } = {};
    const outcome = await this.runner.run(
      parts.length > 0
        ? { ...request, trace: records }
        : () => withWordFiles({ ...request, trace: records }),
      (trace) => (recorded.trace = trace),
    );
    const trace =
      records && recorded.trace && recorded.trace.steps >= 0 ? recorded.trace : undefined;
    if (outcome && trace && parts.length > 0) splitIntoCells(trace, parts);
    return outcome && { outcome, trace };
  }

  stopStepping(id: string): void {
    const result = this.results.value.get(id);
    if (result?.stepping) this.set(id, { ...result, stepping: undefined });
  }

  /** The program of a cell's result with the cells as now numbered, unless the result is stale. */
  currentProgram(id: string): Program | undefined {
    const result = this.results.value.get(id);
    const program = result && this.programOf(id);
    return result && program && isSameRun(result.program, program) ? program : undefined;
  }

  isRunning(id: string): boolean {
    return this.pending.value.some((turn) => turn.id === id);
  }

  forget(id: string): void {
    this.withdraw(id);
    this.stopStepping(id);
  }

  private withdraw(id: string): void {
    if (this.latest.value === id) this.runner.cancel();
    this.pending.value = this.pending.value.filter((turn) => turn.id !== id);
  }

  private programOf(id: string): Program | undefined {
    const { notebook, files } = this.opened.contents;
    const index = notebook.cells.findIndex((cell) => cell.id === id);
    return index < 0 ? undefined : programFor(notebook, files, index);
  }

  private set(id: string, result: CellResult): void {
    this.results.value = new Map(this.results.value).set(id, result);
  }
}
