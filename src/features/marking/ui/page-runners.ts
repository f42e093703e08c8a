import { separateStarter } from "../../../machine/browser.ts";
import { runnerOf } from "../../../machine/runner.ts";
import { endingIfUnloaded, lanesFor, type MarkOptions } from "../rules/lanes.ts";

export type Watch = Omit<MarkOptions, "runners">;

/** Their workers start when they are first needed, and serve each later marking too. */
const starters = Array.from(
  { length: lanesFor(navigator.hardwareConcurrency || 1) },
  separateStarter,
);

export const withRunners = (watch: Watch): MarkOptions =>
  endingIfUnloaded({ ...watch, runners: starters.map((start) => runnerOf(start, watch.signal)) });
