import type { RunRequest } from "../machine/request.ts";

/** One run of a lesson's cell. It is whole, so the link outlives any change to the lesson. */
export interface SharedRun {
  type: "run";
  title: string;
  request: RunRequest;
  step: number;
  view?: string;
  options?: Record<string, unknown>;
  /** The page that it came from, under the course's base path. */
  page?: string;
  /** Open it as a notebook to edit, not in the player. */
  asNotebook?: boolean;
}
