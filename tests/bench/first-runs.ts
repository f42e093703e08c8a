// Prints, as JSON, the milliseconds that a new process takes over its first runs of one program.
import Interpreter from "js-interpreter";
import { timed } from "./figures.ts";
import { record, sortReversed } from "./reference.ts";

const RUNS = 8;
const source = sortReversed(300);

function interpret(): void {
  const interpreter = new Interpreter(source);
  while (interpreter.step());
}

const times = { loading: await timed(() => record("")), recorded: [], interpreted: [] };
for (let run = 0; run < RUNS; run++) {
  times.recorded.push(await timed(() => record(source)));
  times.interpreted.push(await timed(interpret));
}
console.log(JSON.stringify(times));
