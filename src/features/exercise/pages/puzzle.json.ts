// The puzzles that are last hints. Each is made from a solution, and is withheld with it.
import type { APIRoute, GetStaticPaths } from "astro";
import { loadCourse } from "../../../course/course.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { workId } from "../../../storage/code.ts";
import type { Exercise } from "../build/exercises.ts";
import { colouredPuzzle } from "../build/parsons/coloured.ts";
import { publishedHintPuzzles } from "../build/solutions.ts";

export const getStaticPaths: GetStaticPaths = () =>
  publishedHintPuzzles(loadCourse()).map((props) => ({
    params: { id: workId(props.exercise.id, props.language) },
    props,
  }));

export const GET: APIRoute<{ exercise: Exercise; language: LanguageName }> = async ({ props }) =>
  Response.json(await colouredPuzzle(props.exercise, props.language));
