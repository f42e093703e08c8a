import { link } from "../../../ui/link.ts";
import type { Assignment } from "../rules/assignment.ts";

export async function fetchAssignment(id: string): Promise<Assignment> {
  const response = await fetch(link(`/assignments/${id}.json`));
  if (!response.ok) throw new Error(`The assignment did not load (${response.status}).`);
  return response.json();
}
