import { describe, expect, it } from "vitest";
import { run } from "../../src/machine/run.ts";
import { ledgerOf } from "../../src/trace/ledger.ts";

const withImports = (body: string): string =>
  `import { alloc, free, ref } from "stepbook";\n${body}`;

/** The text of the line at which each block that leaks is lost. */
async function losses(body: string): Promise<string[]> {
  const source = withImports(body);
  const { trace, outcome } = await run({ source });
  expect(outcome.status).toBe("finished");
  return ledgerOf(trace).audit.result.leaks.map((id) =>
    source.split("\n")[trace.at(trace.block(id).life.lostAt).line - 1].trim(),
  );
}

it("keeps the balance of blocks and slots at each step", async () => {
  const { trace } = await run({
    source: withImports("let p = alloc(4);\np = alloc(2);\nfree(p);"),
  });
  const { live, audit } = ledgerOf(trace);
  const history = (tally) =>
    [3, 2, 1, 0].map((back) => tally.at(trace.steps - back)).map((it) => [it.blocks, it.slots]);
  expect(history(live).join(" ")).toBe("0,0 1,4 2,6 1,4");
  expect(history(audit.result.leaked).join(" ")).toBe("0,0 0,0 1,4 1,4");
});

it("lists leaks by when they were lost, and blocks never freed by when they were made", async () => {
  const { trace } = await run({
    source: withImports("let p = alloc(1), q = alloc(2), r = alloc(3);\nq = null;\np = null;"),
  });
  const lengths = (ids) => ids.map((id) => trace.block(id).length);
  expect(lengths(ledgerOf(trace).audit.result.leaks)).toEqual([2, 1]);
  expect(lengths(ledgerOf(trace).audit.result.neverFreed)).toEqual([1, 2, 3]);
});

it("leaves out what the top level lost before a call, even if it was read while the run grew", async () => {
  const body = "alloc(5);\nconst kept = alloc(3);\nfunction f() {\nalloc(kept.length - 1);\n}";
  const { trace, outcome } = await run({
    source: withImports(body),
    call: { name: "f", args: [] },
  });
  trace.outcome = undefined;
  ledgerOf(trace);
  trace.outcome = outcome;
  expect(ledgerOf(trace).live.at(trace.steps)).toEqual({ blocks: 2, slots: 5 });
  expect(ledgerOf(trace).audit.result.leaked.at(trace.steps)).toEqual({ blocks: 1, slots: 2 });
});

it("audits a great many blocks in slices", async () => {
  const { trace } = await run({ source: withImports("for (let i = 0; i < 12000; i++) alloc(2);") });
  const { audit } = ledgerOf(trace);
  expect(audit.result).toBeUndefined();
  expect(audit.finish().leaked.at(trace.steps)).toEqual({ blocks: 12000, slots: 24000 });
});

// Each block is dropped in the end, so that a loss dated too early or too late both show.
describe("a block is lost only when its last holder is", () => {
  const DROP = "holder = null;";
  it.each([
    [
      "a closure",
      "function make() {\nconst p = alloc(1);\nreturn () => p;\n}\nlet holder = make();",
    ],
    [
      "a closure in a closure",
      "const make = (p) => () => () => p;\nlet holder = make(alloc(1));\nholder = holder();",
    ],
    ["a field", "let holder = { inner: { p: alloc(1) } };"],
    ["a private field", "class Box {\n#p = alloc(1);\n}\nlet holder = new Box();"],
    ["a Map's value", "let holder = new Map();\nholder.set(1, alloc(1));"],
    ["a Map's key", "let holder = new Map();\nholder.set(alloc(1), 1);"],
    ["a Set", "let holder = new Set([alloc(1)]);"],
    ["a ref", "let holder = ref(alloc(1));"],
    ["another block", "let holder = [];\nholder.push(alloc(1));\nholder = holder.pop();"],
    [
      "a caller's frame",
      "function drop(p) {\np = 0;\n}\nfunction keep() {\nconst p = alloc(1);\ndrop(p);\nreturn p;\n}\nlet holder = keep();",
    ],
    [
      "a value being returned",
      "function make() {\ntry {\nreturn alloc(1);\n} finally {\nconsole.log(1);\n}\n}\nlet holder = make();",
    ],
    [
      "an argument waiting for the next",
      "function slow() {\nreturn 1;\n}\nconst first = (a, b) => a;\nlet holder = first(alloc(1), slow());",
    ],
  ])("%s", async (_, setUp) => {
    expect(await losses(`${setUp}\nconsole.log(2);\n${DROP}\nconsole.log(3);`)).toEqual([DROP]);
  });

  it("a cycle that nothing reaches", async () => {
    const cycle = "let holder = alloc(1);\nholder[0] = alloc(1);\nholder[0][0] = holder;";
    expect(await losses(`${cycle}\n${DROP}\nconsole.log(3);`)).toEqual([DROP, DROP]);
  });

  it("a closure that does not name it holds nothing", async () => {
    const make = "function make() {\nconst p = alloc(1), n = 1;\nreturn () => n;\n}";
    expect(await losses(`${make}\nconst holder = make();\nholder();`)).toEqual(["return () => n;"]);
  });
});

it("reports no leak for a block that only a paused generator holds", async () => {
  const keep = "function* keep() {\nconst p = alloc(1);\nyield 1;\nfree(p);\n}";
  expect(await losses(`${keep}\nconst holder = keep();\nholder.next();\nconsole.log(1);`)).toEqual(
    [],
  );
});
