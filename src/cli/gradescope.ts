import { importPartChecks } from "../features/assignment/build/index.ts";
import { UsageError, type Command } from "./command.ts";
import { findAssignment } from "./marks-assignment.ts";
import { writeOutput } from "./marks-files.ts";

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
    const { autograderZip } = await import("../features/gradescope/build/zip.ts");
    writeOutput(path, await autograderZip(assignment));
    console.log(
      `Wrote ${path}. Upload it under Configure Autograder, for an assignment of ${assignment.outOf} points.`,
    );
    if (assignment.parts.some((part) => part.hasHiddenChecks))
      console.log("It holds the hidden checks, so keep it out of git and off the site.");
    return 0;
  },
} satisfies Command;
