import { describe, expect, test } from "vitest";
import { startRun } from "../../src/machine/node.ts";
import { run } from "../../src/machine/run.ts";
import { lastState, variable } from "./helpers.ts";

const quick = { steps: 5000, milliseconds: 200 };

describe("each limit ends a run with its own problem and line", () => {
  test("an endless loop stops at a million steps, with its trace", async () => {
    const { outcome, trace } = await run({ source: "let i = 0;\nwhile (true) {}" });
    expect(outcome).toMatchObject({ status: "limit", steps: 1_000_000 });
    expect(outcome.problems).toMatchObject([{ kind: "steps", line: 2, canRunUntraced: true }]);
    expect(variable(lastState(trace), "i").value).toBe(0);
  });

  test.each([
    ["time", "let i = 0;\nwhile (true) i++;", quick],
    ["time", '\n/(a+)+$/.test("a".repeat(50) + "b");', quick],
    ["time", "\nfunction go() { Promise.resolve().then(go); } go();", quick],
    ["time", "\nsetInterval(() => {}, 5);", quick],
    ["memory", "const a = [];\nwhile (true) try { a.push(new ArrayBuffer(1e7)); } catch {}"],
    ["memory", 'let s = "x";\nwhile (true) try { s += s; } catch {}'],
    ["memory", 'import { alloc } from "stepbook";\nalloc(2 ** 40);'],
    ["depth", "\nfunction f() { try { f(); } catch {} } f();"],
    ["depth", "\nfunction f() { [1].map(f); } f();"],
    ["output", '\nwhile (true) console.log("hello, ".repeat(30));'],
  ])("%s, untraced: %j", async (kind, source, limits = undefined) => {
    const { outcome } = await run({ source, limits, trace: false });
    expect(outcome).toMatchObject({ status: "limit", problems: [{ kind, line: 2 }] });
    expect(outcome.output.length).toBeLessThanOrEqual(1_000_000);
  });

  test.each([
    ["time", 'console.log(1);\n/(a+)+$/.test("a".repeat(50) + "b");', quick],
    ["memory", "let a = [];\nwhile (true) a = [a, new Array(2e6).fill(0)];"],
    ["depth", "\nfunction f(n) { return f(n + 1); } f(0);"],
    ["depth", 'let a = [];\nJSON.parse("[".repeat(1e6));'],
    ["output", '\nwhile (true) console.log("hello, ".repeat(30));'],
  ])("%s, traced: %j", async (kind, source, limits = undefined) => {
    const { outcome, trace } = await run({ source, limits });
    expect(outcome).toMatchObject({ status: "limit", problems: [{ kind, line: 2 }] });
    expect(lastState(trace)).toMatchObject({ line: 2, output: outcome.output });
  });

  test("nothing printed after the step limit is kept", async () => {
    const source = "for (let i = 0; i < 9; i++) console.log(i);";
    expect((await run({ source, limits: { steps: 4 } })).outcome.output).toBe("0\n1\n");
  });

  test("source over 200 KB is refused", async () => {
    const { outcome } = await run({ source: `//${"x".repeat(200_000)}` });
    expect(outcome.problems[0].message).toContain("the limit is 200 KB");
  });
});

describe.each([true, false])("counted work, with trace %s", (trace) => {
  const limits = { work: 5_000_000 };

  test.each([
    "while (true) {}",
    '/(a+)+$/.test("a".repeat(50) + "b");',
    "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);",
    "new Array(2 ** 31).fill(0);",
    "Array.from({ length: 1e5 }, Math.random).sort();",
    "const a = new Uint8Array(1e6); while (true) a.copyWithin(0, 1);",
    "try { for (let n = 3n; ; ) n = (n * n) % 7n ** 99999n; } catch {}",
  ])("ends %s", async (line) => {
    const { outcome } = await run({ source: `console.log(1);\n${line}`, limits, trace });
    expect(outcome).toMatchObject({ status: "limit", output: "1\n" });
    expect(outcome.problems).toMatchObject([{ kind: "steps", line: 2 }]);
    expect(outcome.problems[0].message).toContain("far more work");
  });

  test("ends a run at the same place each time", async () => {
    const source = "const a = []; for (let i = 0; ; i++) console.log(a.push(i), a.indexOf(-1));";
    const { output } = (await run({ source, limits, trace })).outcome;
    expect(output).toContain("\n500 -1\n");
    expect((await startRun({ source, limits, trace }).done).output).toBe(output);
  });
});

describe("in a worker", () => {
  test("Stop ends a run with the trace so far, and the next run works", async () => {
    const endless = startRun({ source: "while (true) {}" }, () => endless.stop());
    expect(await endless.done).toMatchObject({ status: "stopped", steps: endless.trace.steps });
    expect(endless.trace.steps).toBeGreaterThan(0);
    expect((await startRun({ source: "console.log(1)" }).done).output).toBe("1\n");
  });

  test("a built-in that never checks the clock is ended from outside", async () => {
    const source = "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);";
    const outcome = await startRun({ source, limits: quick }).done;
    expect(outcome).toMatchObject({ status: "limit", problems: [{ kind: "time" }] });
  });
});

test("a program reaches nothing outside its sandbox", async () => {
  const names =
    "window document fetch localStorage process require postMessage bridge std os".split(" ");
  const source = `console.log(${JSON.stringify(names)}.filter((name) => name in globalThis).length);
    for (const maker of [(() => {}).constructor, Object.getPrototypeOf((async () => {}).constructor)]) {
      try { maker("return 1"); } catch (error) { console.log(error.message.includes("not supported")); }
    }`;
  expect((await run({ source })).outcome.output).toBe("0\ntrue\ntrue\n");
});
