import type { Shape } from "../../../trace/inputs.ts";
import { findCall } from "./calling.ts";
import { checkCorrectness, type Correctness } from "./correctness.ts";
import { measureGrowth, SIZES, type Growth } from "./growth.ts";
import { labInput } from "./inputs.ts";
import { memoryUse, type MemoryUse } from "./memory.ts";
import type { Program, Sort } from "./sorts.ts";
import type { Runner } from "../../../machine/runner.ts";
import { runTrial } from "./trial.ts";

export const REPORT_SHAPES = ["random", "sorted", "reversed"] as const satisfies Shape[];
const BUILT_IN_SORTS = ["sort", "toSorted", "stable_sort"];
const MEMORY_SIZES = [32, 64];

/** Filled in from top to bottom. A sort that does not sort is not measured further. */
export interface Report {
  /** From 0 to 1. */
  progress: number;
  sort?: Sort;
  correctness?: Correctness;
  memory?: (MemoryUse & { n: number })[];
  /** The built-in sort's own memory is out of the trace's sight. */
  usesBuiltInSort?: boolean;
  growth?: Partial<Record<Shape, Growth>>;
}

export async function reportOn(
  run: Runner,
  program: Program,
  onProgress: (report: Report) => void = () => {},
): Promise<Report> {
  let report: Report = { progress: 0 };
  const update = (change: Partial<Report>): Report => {
    report = { ...report, ...change };
    onProgress(report);
    return report;
  };

  const sort = await findCall(run, program);
  update({ sort });
  const correctness = await checkCorrectness(run, sort, (share) => update({ progress: share / 2 }));
  if (correctness.kind === "broken") return update({ correctness, progress: 1 });
  update({ correctness });

  const memory: Report["memory"] = [];
  let usesBuiltInSort = false;
  for (const n of MEMORY_SIZES) {
    const { trace, outcome, failure } = await runTrial(run, sort, labInput("random", n));
    if (!failure) memory.push({ n, ...memoryUse(trace) });
    usesBuiltInSort ||= outcome.builtins.some((name) => BUILT_IN_SORTS.includes(name));
  }
  update({ memory, usesBuiltInSort });

  const growth: Report["growth"] = {};
  for (const [index, shape] of REPORT_SHAPES.entries()) {
    growth[shape] = await measureGrowth(run, sort, shape, undefined, ({ points }) => {
      const share = (index + points.length / SIZES.length) / REPORT_SHAPES.length;
      update({ progress: (1 + share) / 2 });
    });
  }
  return update({ growth, progress: 1 });
}
