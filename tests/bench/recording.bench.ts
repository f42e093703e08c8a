// Recording against js-interpreter, before either has been warmed up, as a reader meets it.
import { execFileSync } from "node:child_process";
import { hold, median, report, sum } from "./figures.ts";

const PROCESSES = 5;

interface Times {
  loading: number;
  recorded: number[];
  interpreted: number[];
}

const args = [...process.execArgv, `${import.meta.dirname}/first-runs.ts`];
const all = Array.from({ length: PROCESSES }, (): Times =>
  JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })),
);
const middle = (figure: (times: Times) => number): number => median(all.map(figure));

const ratio = middle(({ recorded, interpreted }) => sum(recorded) / sum(interpreted));
const loading = middle(({ loading }) => loading);
const first = middle(({ recorded }) => recorded[0]);
const last = middle(({ recorded }) => recorded.at(-1));
const interpreted = middle(({ interpreted }) => interpreted.at(-1));
hold("Recording against js-interpreter, over the first eight runs", ratio, 0.7);
report("Loading the sandbox", loading, " ms");
report("The first run", first, " ms");
report("The eighth run", last, " ms");
report("js-interpreter's eighth run", interpreted, " ms");
