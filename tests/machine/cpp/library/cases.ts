import type { RunRequest } from "../../../../src/machine/request.ts";
import { run } from "../../../../src/machine/run.ts";

/**
 * Makes one program of several one-line bodies, so that it is compiled once. The first line of
 * input chooses among them.
 */
export function programOf(bodies: string[]) {
  const head = [
    "#include <bits/stdc++.h>",
    "using namespace std;",
    "int main() { int n; cin >> n; cin.get();",
  ];
  const source = [...head, ...bodies.map((body, n) => `if (n == ${n}) { ${body} }`), "}"].join(
    "\n",
  );
  return async (body: string, { input = [], ...request }: Partial<RunRequest> = {}) => {
    const n = bodies.indexOf(body);
    const { outcome } = await run({
      file: "main.cpp",
      source,
      trace: false,
      input: [`${n}`, ...input],
      ...request,
    });
    return { ...outcome, line: head.length + n + 1 };
  };
}
