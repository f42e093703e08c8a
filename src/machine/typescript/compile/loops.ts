import { declarators, leafWrites, pattern, type Leaf } from "./assignments.ts";
import { cellAssignments, cells } from "./closures.ts";
import { condition } from "./comparisons.ts";
import type { Emitter, Statement } from "./emitter.ts";
import { effect, expression } from "./expressions.ts";
import { hasContinue, opening } from "./leads.ts";
import { block, body, step } from "./steps.ts";
import type { NodeOf } from "./tree.ts";

/** The update and the test after it are one step, as they stand on one line. */
function forLoop(out: Emitter, node: NodeOf<"ForStatement">): Statement {
  const { init, test, update } = node;
  const headEnd = (update ?? test ?? init)?.end ?? node.start;
  const before = step(out, "loop", node.start, headEnd);
  return out.within(node, () => {
    let start = "";
    let copies: string[] = [];
    if (init?.type === "VariableDeclaration") {
      start = `${init.kind} ${[...cellAssignments(out, "cell"), ...declarators(out, init)].join(",")}`;
      // Each turn of a `let` loop has variables of its own, which closures can tell apart.
      if (init.kind === "let") copies = cellAssignments(out, "copyCell");
    } else if (init) start = `(${effect(out, init)})`;
    const goesOn = condition(out, "loop", test, node.start);
    const { site, call } = step(out, "loop", node.start, headEnd);
    const rest = [...copies, ...(update ? [effect(out, update)] : [])];
    const turn = body(out, node.body, goesOn.passed);
    const next = [
      opening(out, site, call, hasContinue(node.body) ? undefined : turn.lead),
      ...rest,
    ];
    return { before, code: `for(${start};${goesOn.code};${next.join(",")}){${turn.code}}` };
  });
}

function eachLoop(out: Emitter, node: NodeOf<"ForOfStatement" | "ForInStatement">): Statement {
  const before = step(out, "loop", node.start, node.right.end);
  const { site } = before;
  const isOf = node.type === "ForOfStatement";
  const collection = expression(out, node.right);
  Object.assign(out.program.sites[site], {
    test: "each",
    lastLine: out.file.lineAt(node.end),
    text: out.text(node.right),
    base: out.label(node.right, collection),
  });
  out.program.flows[site].source = collection.source;

  const leaves: Leaf[] = [];
  const declares = node.left.type === "VariableDeclaration";
  const item = isOf ? ({ kind: "temporary", site } as const) : undefined;
  const left =
    node.left.type === "VariableDeclaration"
      ? `${node.left.kind} ${pattern(out, node.left.declarations[0].id, item, leaves)}`
      : pattern(out, node.left, item, leaves);
  let right = out.watch(isOf ? "eachValue" : "eachKey", site, collection.code);

  // `for await` pauses before every turn without saying so.
  const frame = isOf && node.await ? out.frame : undefined;
  const resume = frame ? `${out.hook("resume", frame)};` : "";
  if (frame) right = out.hook("pause", frame, right);
  const turn = out.traced || out.program.countsSteps ? `${out.hook("turn", site)};` : "";
  let turns = out.within(node, () => {
    const writes = [...leafWrites(out, leaves, declares), ""].join(";");
    return block(out, node.body, resume + turn + cells(out) + writes);
  });
  if (frame) turns = `{try${turns}finally{${out.hook("pause", frame)}}}`;
  // QuickJS cannot compile a `yield` in the head of a for-of.
  const setUp = /\byield\b/.test(right) ? `${out.scratch}=${right};` : undefined;
  if (setUp) right = out.scratch;
  const head = `for ${isOf && node.await ? "await" : ""}(${left} ${isOf ? "of" : "in"} ${out.mark(site)}${right})`;
  return { before, setUp, code: head + turns, after: resume };
}

export function loop(
  out: Emitter,
  node: NodeOf<
    "WhileStatement" | "DoWhileStatement" | "ForStatement" | "ForOfStatement" | "ForInStatement"
  >,
): Statement {
  if (node.type === "ForStatement") return forLoop(out, node);
  if (node.type === "ForOfStatement" || node.type === "ForInStatement") return eachLoop(out, node);
  const isWhile = node.type === "WhileStatement";
  const before = step(out, "loop", isWhile ? node.start : node.test.start, node.test.end);
  const test = condition(out, "loop", node.test);
  const turn = body(out, node.body, isWhile ? test.passed : undefined);
  const again = opening(
    out,
    before.site,
    before.call,
    hasContinue(node.body) ? undefined : turn.lead,
  );
  if (isWhile)
    return { before, code: `for(;${out.mark(before.site)}${test.code};${again}){${turn.code}}` };
  return { code: `do{${turn.code}}while(${again},${test.code});` };
}
