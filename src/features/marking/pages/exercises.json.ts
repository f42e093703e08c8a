// Fetched only once there are files to mark, since it holds every exercise's helpers and text files.
import type { APIRoute } from "astro";
import { loadCourse } from "../../../course/course.ts";
import { markingData, shownExercises } from "../build/markable.ts";

export const GET: APIRoute = () => {
  const course = loadCourse();
  const exercises = shownExercises(course);
  return Response.json(
    exercises.map((each) => ({ ...markingData(each, course), view: each.view })),
  );
};
