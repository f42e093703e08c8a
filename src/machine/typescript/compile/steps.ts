/** Steps, and runs of statements, in which each may lead into the step of the next. */
import type { StatementKind } from "../../../trace/state.ts";
import { cells, hoistedFunctions } from "./closures.ts";
import type { Emitter, Statement, Step } from "./emitter.ts";
import type { Lead } from "./flow.ts";
import { opening } from "./leads.ts";
import type { Node } from "./tree.ts";

/** Begins a step. */
export function step(out: Emitter, statement: StatementKind, start: number, end = start): Step {
  const [line, endLine] = [out.file.lineAt(start), out.file.lineAt(end)];
  const description = endLine > line ? { statement, endLine } : { statement };
  const site = out.site(start, description, { scope: out.scope.id });
  out.statementSite = site;
  // An interrupted loop that makes no call leaves no line in the stack trace.
  const reminder = (): string =>
    statement === "loop" ? `${out.hookName("memo")}.lastSite=${site}` : "0";
  const isHooked = out.traced || out.program.countsSteps;
  const call = out.mark(site) + (isHooked ? out.hook("step", site) : reminder());
  return { site, code: `${call};`, call };
}

export function returned(out: Emitter, node: Node, argument?: Node | null): string {
  const { site, code } = step(out, "return", node.start, node.end);
  const value = argument ? out.expression(argument) : { code: "void 0" };
  out.program.flows[site].source = value.source;
  return `${code}return ${out.watch("returned", site, value.code)};`;
}

/** `entry` is the event that leads into it. */
export function body(out: Emitter, node: Node, entry?: Lead): Statement {
  if (node.type !== "BlockStatement") return sequence(out, [node], entry);
  return out.within(node, () => {
    const prologue = cells(out) + hoistedFunctions(out);
    const { code, lead } = sequence(out, node.body, prologue ? undefined : entry);
    return { code: `{${prologue}${code}}`, lead };
  });
}

export function block(out: Emitter, node: Node, first = ""): string {
  return `{${first}${body(out, node).code}}`;
}

function sequence(out: Emitter, nodes: Node[], entry?: Lead): Statement {
  let all = "";
  let lead = entry;
  for (const node of nodes) {
    const { before, setUp = "", code, after = "", lead: next } = out.statement(node);
    const isFirst = node === out.program.firstRecorded;
    if (isFirst) all += `${out.hook("beginRecording")};`;
    if (before) all += `${opening(out, before.site, before.call, isFirst ? undefined : lead)};`;
    all += setUp + code + after;
    lead = next;
  }
  return { code: all, lead };
}

export const statements = (out: Emitter, nodes: Node[]): string => sequence(out, nodes).code;
