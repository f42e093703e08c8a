import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { HIDDEN_FOLDER, isHidden, keepOutOfGit } from "../course/hidden-folder.ts";
import { COURSE } from "../course/paths.ts";
import { importPartChecks } from "../features/assignment/build/index.ts";
import { HOMEWORK_FILE } from "../features/gradescope/rules/contents.ts";
import { readBytes, UsageError, type Command } from "./command.ts";
import { findAssignment } from "./marks-assignment.ts";
import { writeOutput } from "./marks-files.ts";

function checkDestination(path: string, hasHiddenChecks: boolean): void {
  const [folder, name] = [dirname(path), basename(path)];
  if (!existsSync(folder)) throw new UsageError(`There is no folder ${folder}.`);
  // The name could be that of the students' work, as `marks` takes a zip in the same place.
  if (existsSync(path) && !Buffer.from(readBytes(path)).includes(HOMEWORK_FILE))
    throw new UsageError(`${path} is not an earlier autograder. Choose another name.`);
  const place = join(realpathSync(folder), name);
  if (hasHiddenChecks && place.startsWith(COURSE + sep) && !isHidden(place))
    throw new UsageError(
      `The zip holds the hidden checks, so it must stay out of git and off the site. Write it to ${HIDDEN_FOLDER}/${name}, or outside the course.`,
    );
}

export default {
  usage: "FILE.zip --assignment ID",
  summary: "Write an autograder that marks an assignment on Gradescope.",
  details: "  --assignment ID  The assignment, as course.yaml names it",
  options: { assignment: { type: "string" } },
  async run([path, ...more], options) {
    if (!/\.zip$/i.test(path ?? "") || more.length > 0)
      throw new UsageError("Name one file to write, ending in .zip.");
    if (typeof options.assignment !== "string")
      throw new UsageError("Name the assignment with --assignment.");
    const assignment = findAssignment(options.assignment);
    // Checks that are missing or broken should fail here, and not on Gradescope.
    await importPartChecks(assignment);
    checkDestination(
      path,
      assignment.parts.some((part) => part.hasHiddenChecks),
    );
    keepOutOfGit();
    const { autograderZip } = await import("../features/gradescope/build/zip.ts");
    writeOutput(path, await autograderZip(assignment));
    console.log(
      `Wrote ${path}. Upload it under Configure Autograder, for an assignment of ${assignment.outOf} points.`,
    );
    return 0;
  },
} satisfies Command;
