// Fetched only to hand in or to mark, since it holds each part's starters and text files.
import type { APIRoute, GetStaticPaths } from "astro";
import { loadAssignments } from "../build/assignments.ts";
import type { Assignment } from "../rules/assignment.ts";

export const getStaticPaths: GetStaticPaths = () =>
  loadAssignments().map((assignment) => ({ params: { id: assignment.id }, props: { assignment } }));

export const GET: APIRoute<{ assignment: Assignment }> = ({ props }) =>
  Response.json(props.assignment);
