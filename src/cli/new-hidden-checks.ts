import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMap, isScalar, parseDocument, type YAMLSeq } from "yaml";
import type { SetAssignment } from "../course/assignments.ts";
import { readContent } from "../course/content-text.ts";
import { loadCourse } from "../course/course.ts";
import { HIDDEN, keepOutOfGit } from "../course/hidden-folder.ts";
import { settingsPath, shownPath } from "../course/paths.ts";
import { hiddenFileOf } from "../features/assignment/rules/hidden-checks.ts";
import { CALL, UsageError } from "./command.ts";
import { TEMPLATES } from "./scaffold.ts";

/** Lists an exercise under each assignment's `hiddenChecks`, and keeps the file's comments. */
export function withHiddenChecks(
  settings: string,
  assignments: Pick<SetAssignment, "id" | "hiddenChecks">[],
  exercise: string,
): string {
  const document = parseDocument(settings);
  const list = document.get("assignments") as YAMLSeq;
  for (const { id, hiddenChecks = [] } of assignments) {
    const at = list.items.findIndex((item) =>
      isMap(item) ? item.get("id") === id : isScalar(item) && item.value === id,
    );
    if (!isMap(list.items[at])) list.set(at, document.createNode({ id }));
    const listed = document.createNode([...new Set([...hiddenChecks, exercise])], { flow: true });
    list.setIn([at, "hiddenChecks"], listed);
  }
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}

export function newHiddenChecks(exercise: string): string[] {
  const { settings, assignments } = loadCourse();
  const having = assignments.filter(({ parts }) => Object.hasOwn(parts, exercise));
  const settingsFile = shownPath(settingsPath());
  if (having.length === 0 || !settings.assignments)
    throw new UsageError(
      `No assignment in ${settingsFile} has the part "${exercise}". Set one first.`,
    );
  const path = join(HIDDEN, hiddenFileOf(exercise));
  const isThere = existsSync(path);
  mkdirSync(HIDDEN, { recursive: true });
  keepOutOfGit();
  const template = readFileSync(join(TEMPLATES, "hidden.checks.ts"), "utf8");
  if (!isThere) writeFileSync(path, template.replace("EXERCISE", exercise));
  writeFileSync(settingsPath(), withHiddenChecks(readContent(settingsPath()), having, exercise));
  return [
    `${isThere ? "Kept" : "Wrote"} ${shownPath(path)}, and listed it in ${settingsFile}.`,
    "Git leaves that folder out, so keep a copy of your own.",
    `Write the checks, and to prove them: ${CALL} verify ${exercise}`,
  ];
}
