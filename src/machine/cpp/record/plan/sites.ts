/** The program map as it is being made, and the statement that each instruction belongs to. */
import type { ProgramMap, Site } from "../../../../trace/program-map.ts";
import type { Position } from "../../../../trace/state.ts";
import type { SourceFiles } from "../../compiler/compiler.ts";
import { locationOf } from "../../debug/info.ts";
import type { IrModule } from "../../ir/module.ts";
import type { Instruction } from "../../ir/syntax.ts";
import { SourceFile } from "../source/source-file.ts";
import type { Statement } from "../source/statements.ts";
import type { StepPlan } from "./probes.ts";

/** The token that an instruction stands at. */
export interface Spot {
  file: SourceFile;
  token: number;
  text: string;
  statement: Statement;
}

export class Sites {
  readonly map: ProgramMap;
  private readonly files = new Map<string, SourceFile>();
  private readonly steps = new Map<Statement, StepPlan>();

  constructor(sources: SourceFiles) {
    const files = Object.entries(sources).map(([name, source]) => ({ name, source }));
    files.forEach(({ name, source }, index) => this.files.set(name, new SourceFile(index, source)));
    this.map = {
      files,
      sites: [{ file: 0, line: 1 }],
      functions: [{ name: "", site: 0, slots: [] }],
      variables: [],
      words: { null: "nullptr", topLevel: "globals" },
    };
  }

  fileIndex(name: string): number {
    return this.files.get(name)?.index ?? 0;
  }

  add({ file, line }: Position, site: Omit<Site, "file" | "line">): number {
    return this.map.sites.push({ file: this.fileIndex(file), line, ...site }) - 1;
  }

  spotOf(module: IrModule, instruction: Instruction): Spot | undefined {
    const location = locationOf(module, instruction);
    const file = location && this.files.get(location.file);
    if (!file) return undefined;
    const token = file.tokenAt(location.line, location.column);
    const statement = file.statements[token];
    return statement && { file, token, text: file.tokens[token].text, statement };
  }

  conditionOf({ file, statement: { condition } }: Spot): string | undefined {
    return condition && (file.text(condition.from, condition.to) || "true");
  }

  stepAt(spot: Spot): StepPlan {
    const { file, statement } = spot;
    let step = this.steps.get(statement);
    if (step) return step;
    const { test, first, last } = statement;
    const kind = statement.kind === "brace" ? "expression" : statement.kind;
    const [line, endLine] = [first, last].map((token) => file.tokens[token].line);
    const site: Site = { file: file.index, line, statement: kind };
    if (endLine > line) site.endLine = endLine;
    if (test) Object.assign(site, { test, text: this.conditionOf(spot) });
    step = { site: this.map.sites.push(site) - 1, kind, test };
    this.steps.set(statement, step);
    return step;
  }
}
