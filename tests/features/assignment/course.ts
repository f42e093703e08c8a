import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { loadAssignments } from "../../../src/features/assignment/build/index.ts";
import type { Assignment } from "../../../src/features/assignment/index.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

const CHAPTERS = `chapters:
  - title: All
    lessons: [arrays/phone-numbers, arrays/call-records, sorting/bubble-sort, projects/bird,
      projects/primes, projects/modwordle, projects/mastermind]`;

/** Until the test ends, the course is some of the book's lessons, with these assignments. */
export function useAssignments(list: string, more = ""): void {
  const text = `version: 1\ntitle: T\nassignments: [${list}]\n${CHAPTERS}\n${more}`;
  vi.stubEnv("STEPBOOK_SETTINGS", join(temporaryFolder({ "mine.yaml": text }), "mine.yaml"));
  onTestFinished(() => void vi.unstubAllEnvs());
}

export function setAssignment(item: string): Assignment {
  useAssignments(item);
  return loadAssignments()[0];
}
