import { writeWorkFile } from "../../../src/storage/work-file.ts";

/** The text of a file that was handed in, from code by key, such as `{ "pass/sum": "..." }`. */
export function handedIn(name: string | undefined, codes: Record<string, unknown>): string {
  const records = new Map(
    Object.entries(codes).map(([key, code]) => [key, { version: 1, savedAt: 1, data: { code } }]),
  );
  const work = { name, course: "/", records, damaged: new Map() };
  return writeWorkFile(work, new Date("2026-10-05T14:30:00Z"));
}

/** Answers to the book's exercise find-largest. */
export const LARGEST = {
  right: "function largest(v: number[]) { return Math.max(...v); }",
  smallest: "function largest(v: number[]) { return Math.min(...v); }",
  endless: "function largest(v: number[]) { while (true) {} }",
};
