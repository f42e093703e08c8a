// Fetched only to compare answers.
import type { APIRoute, GetStaticPaths } from "astro";
import { loadAssignments } from "../../assignment/build/index.ts";
import type { Assignment } from "../../assignment/index.ts";
import { lessonCodeFor } from "../build/lesson-code.ts";

export const getStaticPaths: GetStaticPaths = () =>
  loadAssignments().map((assignment) => ({ params: { id: assignment.id }, props: { assignment } }));

export const GET: APIRoute<{ assignment: Assignment }> = ({ props }) =>
  Response.json(lessonCodeFor(props.assignment));
