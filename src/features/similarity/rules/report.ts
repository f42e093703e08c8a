/** Compares a class's answers to each part of an assignment. It reads marks, and changes none. */
import type { LanguageName } from "../../../machine/request.ts";
import type { Assignment, Part, Score, Version } from "../../assignment/index.ts";
import { withoutTopLevel } from "../../exercise/index.ts";
import { similarPairs, type Comparison } from "./pairs.ts";

export interface Student {
  name: string;
  /** One for each of the assignment's parts. */
  scores: Pick<Score, "code" | "language">[];
}

/** What a student is shown before each part, by the part's id. */
export type LessonCode = Record<string, Partial<Record<LanguageName, string[]>>>;

export interface PartReport extends Comparison {
  title: string;
  language: LanguageName;
}

export interface Report {
  title: string;
  parts: PartReport[];
}

/** A part that was marked from the whole program is compared there, and so listed only once. */
function ownCode({ scores }: Student, part: Part, { data, whole }: Version, parts: Part[]) {
  const scoreFor = (id?: string) => scores[parts.findIndex((each) => each.id === id)];
  const { code, language } = scoreFor(part.id);
  if (language !== data.language) return undefined;
  const program = scoreFor(whole?.id)?.code;
  return whole && program && code === withoutTopLevel(whole.functions, program, language)
    ? undefined
    : code;
}

export function reportOn(assignment: Assignment, students: Student[], shown: LessonCode): Report {
  // Right answers to a puzzle are all alike.
  const written = assignment.parts.filter(({ kind }) => kind === "exercise");
  const parts = written.flatMap((part) =>
    part.versions.flatMap((version) => {
      const { data, starter, whole } = version;
      const answers = students.flatMap((student) => {
        const code = ownCode(student, part, version, assignment.parts);
        return code === undefined ? [] : { name: student.name, code };
      });
      if (answers.length === 0) return [];
      const { language, modules } = data;
      const lessons = shown[part.id]?.[language] ?? [];
      const given = [starter, whole?.starter ?? "", ...Object.values(modules), ...lessons];
      return { title: part.title, language, ...similarPairs(answers, given, language) };
    }),
  );
  return { title: assignment.title, parts };
}
