// The only way by which a solution reaches the site, so switching this off leaves them all out.
import type { APIRoute, GetStaticPaths } from "astro";
import { loadCourse } from "../../course/course.ts";
import { readAnswer } from "../../course/exercise-files.ts";
import { loadExercises, type Exercise } from "../../course/exercises.ts";
import { highlightLines } from "../../islands/code/highlight.ts";

export const getStaticPaths: GetStaticPaths = () => {
  const { settings, lessons } = loadCourse();
  const exercises = settings.solutions ? loadExercises(lessons) : [];
  return exercises.map((exercise) => ({ params: { id: exercise.id }, props: { exercise } }));
};

export const GET: APIRoute<{ exercise: Exercise }> = async ({ props }) => {
  const source = readAnswer(props.exercise, "solution.ts");
  return Response.json({ source, lines: await highlightLines(source, "ts") });
};
