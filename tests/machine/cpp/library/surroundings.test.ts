/** What a program gets from its request, and gives back. */
import { expect, test } from "vitest";
import { run } from "../../../../src/machine/run.ts";
import { programOf } from "./cases.ts";

const BODIES = {
  mixed:
    'int a, b; char rest[9]; cin >> a; scanf("%d", &b); cin.getline(rest, 9); cout << a + b; printf("[%s]", rest);',
  lines: "for (char line[9]; cin.getline(line, 9);) cout << line << '.'; cout << cin.eof();",
  files:
    'ifstream in("given.txt"); ofstream("copy.txt") << in.rdbuf() << "ñ"; ofstream("gone.txt"); remove("gone.txt"); (new ofstream("open.txt"))->put(65);',
  time: "time_t now = time(0); for (int i = 0; i < 9999; i++) {} cout << time(0) - now << ' ' << ctime(&now);",
  sleep:
    "auto start = chrono::steady_clock::now(); this_thread::sleep_for(1h); auto taken = chrono::steady_clock::now() - start; cout << (taken > 1h) << (taken < 3601s);",
  device: "random_device device; cout << device();",
};
const runBody = programOf(Object.values(BODIES));

test("`cin` and `scanf` share their input, and ask for no line that is not needed", async () => {
  const { status, output, typed } = await runBody(BODIES.mixed, { input: ["1", "2 é", "unread"] });
  expect([status, output, typed.length]).toEqual(["finished", "3[ é]", 3]);
});

test("a program waits for input, unless the input has ended", async () => {
  const input = ["a", ""];
  expect(await runBody(BODIES.lines, { input })).toMatchObject({
    status: "waiting",
    output: "a..",
  });
  expect(await runBody(BODIES.lines, { input, inputEnds: true })).toMatchObject({
    status: "finished",
    output: "a..1",
  });
});

test("the files that a program wrote come out, closed or not, and those it only read do not", async () => {
  const { written } = await runBody(BODIES.files, { files: { "given.txt": "héron\r\n" } });
  expect(written).toEqual({ "copy.txt": "héron\r\nñ", "open.txt": "A" });
});

test("the time is the request's, and only sleeping moves it far", async () => {
  const { output } = await runBody(BODIES.time, { now: Date.UTC(2027, 0, 5, 9, 30, 0, 999) });
  expect(output).toBe("0 Tue Jan  5 09:30:00 2027\n");
  expect((await runBody(BODIES.sleep)).output).toBe("11");
});

test("`random_device` follows the request's seed", async () => {
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => runBody(BODIES.device, { seed })),
  );
  expect(again.output).toBe(first.output);
  expect(other.output).not.toBe(first.output);
});

test("`NDEBUG` turns `assert` off", async () => {
  const source =
    "#define NDEBUG\n#include <cassert>\nint main() { int n = 7; assert(n++ < 0); return n; }";
  const { outcome } = await run({ file: "main.cpp", source, trace: false });
  expect(outcome).toMatchObject({ status: "finished", exitCode: 7 });
});
