import { leafWrites, pattern, type Leaf } from "./assignments.ts";
import { condition } from "./comparisons.ts";
import type { Emitter } from "./emitter.ts";
import { effect, expression } from "./expressions.ts";
import { block, cellAssignments, cells, declarators, step, type Statement } from "./statements.ts";
import type { NodeOf } from "./tree.ts";

/** The update and the test after it are one step, as they stand on one line. */
function forLoop(out: Emitter, node: NodeOf<"ForStatement">): Statement {
  const { init, test, update } = node;
  const headEnd = (update ?? test ?? init)?.end ?? node.start;
  const before = step(out, "loop", node.start, headEnd).code;
  return out.within(node, () => {
    let start = "";
    let copies: string[] = [];
    if (init?.type === "VariableDeclaration") {
      start = `${init.kind} ${[...cellAssignments(out, "cell"), ...declarators(out, init)].join(",")}`;
      // Each turn of a `let` loop has variables of its own, which closures can tell apart.
      if (init.kind === "let") copies = cellAssignments(out, "copyCell");
    } else if (init) start = `(${effect(out, init)})`;
    const goesOn = test
      ? condition(out, "loop", test)
      : out.watch("test", out.site(node.start, { test: "loop", text: "true" }), "true");
    const next = [step(out, "loop", node.start, headEnd).call, ...copies];
    if (update) next.push(effect(out, update));
    return { before, code: `for(${start};${goesOn};${next.join(",")})${block(out, node.body)}` };
  });
}

function eachLoop(out: Emitter, node: NodeOf<"ForOfStatement" | "ForInStatement">): Statement {
  const { site, code: before } = step(out, "loop", node.start, node.right.end);
  const isOf = node.type === "ForOfStatement";
  const collection = expression(out, node.right);
  Object.assign(out.program.sites[site], {
    test: "each",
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
  let body = out.within(node, () => {
    const writes = [...leafWrites(out, leaves, declares), ""].join(";");
    return block(out, node.body, resume + turn + cells(out) + writes);
  });
  if (frame) body = `{try${body}finally{${out.hook("pause", frame)}}}`;
  const head = `for ${isOf && node.await ? "await" : ""}(${left} ${isOf ? "of" : "in"} ${out.mark(site)}${right})`;
  return { before, code: head + body, after: resume };
}

export function loop(
  out: Emitter,
  node: NodeOf<
    "WhileStatement" | "DoWhileStatement" | "ForStatement" | "ForOfStatement" | "ForInStatement"
  >,
): Statement {
  if (node.type === "ForStatement") return forLoop(out, node);
  if (node.type === "ForOfStatement" || node.type === "ForInStatement") return eachLoop(out, node);
  const start = node.type === "WhileStatement" ? node.start : node.test.start;
  const test = `while(${step(out, "loop", start, node.test.end).call},${condition(out, "loop", node.test)})`;
  const body = block(out, node.body);
  return { code: node.type === "WhileStatement" ? test + body : `do${body}${test};` };
}
