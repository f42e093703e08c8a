// Fetched only once there are files to mark, since it holds every exercise's helpers and text files.
import type { APIRoute } from "astro";
import { markingData, shownExercises } from "../../course/markable.ts";

export const GET: APIRoute = () =>
  Response.json(shownExercises().map((each) => ({ ...markingData(each), view: each.view })));
