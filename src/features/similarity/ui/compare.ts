import { link } from "../../../ui/link.ts";
import type { Assignment } from "../../assignment/index.ts";
import { reportHtml } from "../rules/html.ts";
import { reportOn, type Student } from "../rules/report.ts";
import { reportFile } from "./report-file.ts";
import "./similar.css";

export interface Compared {
  html: string;
  file(): string;
}

export async function compare(assignment: Assignment, students: Student[]): Promise<Compared> {
  const response = await fetch(link(`/marks/lesson-code/${assignment.id}.json`));
  if (!response.ok) throw new Error(`The lessons' code did not load (${response.status}).`);
  const report = reportOn(assignment, students, await response.json());
  return { html: reportHtml(report), file: () => reportFile(report) };
}
