import type { RunRequest } from "../machine/request.ts";
import { flatArguments } from "./shared-arguments.ts";

/** One run of a lesson's cell. It is whole, so the link outlives any change to the lesson. */
export interface SharedRun {
  type: "run";
  title: string;
  request: RunRequest;
  step: number;
  /** What was wrong with this run, if it is an exercise's failing case. Plain lines of text. */
  note?: string;
  view?: string;
  options?: Record<string, unknown>;
  /** The page that it came from, under the course's base path. */
  page?: string;
  /** Open it as a notebook to edit, not in the player. */
  asNotebook?: boolean;
  /** Run that notebook as it opens. */
  runsAtOnce?: boolean;
}

/** What goes in the link. Arguments that JSON would change travel as `flatArgs`. */
export function linkData(run: SharedRun): object {
  const { call } = run.request;
  const flatArgs = call && flatArguments(call.args);
  if (!flatArgs) return run;
  const args = call.args.map(() => null);
  return { ...run, request: { ...run.request, call: { ...call, args } }, flatArgs };
}
