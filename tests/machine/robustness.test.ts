import { expect, test, vi } from "vitest";
import command from "../../src/cli/run.ts";
import * as machine from "../../src/machine/node.ts";
import { run } from "../../src/machine/run.ts";
import { expectSameOutput } from "./helpers.ts";

test.each(["Array", "Object"])("an index on %s.prototype harms nothing", (name) => {
  const source = `Object.defineProperty(${name}.prototype, "0", { get: () => 1 });
    console.log("done", [{ a: 2 }]);`;
  return expectSameOutput(source, "done [ { a: 2 } ]\n");
});

test.each([true, false])("nothing runs after an async `exit`, with trace %s", async (trace) => {
  const source = `import { exit } from "stepbook";
    (async () => exit())();
    console.log("after");`;
  expect((await run({ source, trace })).outcome).toMatchObject({ exited: true, output: "" });
});

test("source that only the engine finds too deep is refused as such", async () => {
  const { problems } = await machine.startRun({ source: `let x = 1; ${"x + ".repeat(1500)}1;` })
    .done;
  expect(problems).toMatchObject([{ kind: "syntax", message: expect.stringContaining("deeply") }]);
});

test("a long linked list comes back from a worker", async () => {
  const source = "const list = (n) => (n > 0 ? { next: list(n - 1) } : null);";
  const { call } = await machine.startRun({ source, call: { name: "list", args: [9000] } }).done;
  let length = 0;
  for (let node = call?.returned; node; node = node.next) length++;
  expect(length).toBe(9000);
});

test("a result of billions of empty slots does not come back", async () => {
  const request = { source: "const f = (n) => new Array(n);" };
  const { outcome } = await run({ ...request, call: { name: "f", args: [4e9] } });
  expect(outcome).toMatchObject({ status: "limit", problems: [{ kind: "memory" }] });
  expect(outcome.call).toBeUndefined();
});

test("a fault of the machine's own spoils one file of `stepbook run` only", async () => {
  const done = Promise.reject(new Error("The sandbox failed."));
  vi.spyOn(machine, "startRun").mockReturnValueOnce({ done } as machine.Run);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const file = "src/algorithms/merge-sort.ts";
  expect(await command.run([file, file], { json: true })).toBe(1);
  expect(log.mock.calls.map(([line]) => JSON.parse(line))).toMatchObject([
    { status: "error", problems: [{ message: expect.stringContaining("could not be run") }] },
    { status: "finished" },
  ]);
  vi.restoreAllMocks();
});
