import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { contentPath, shownPath } from "./paths.ts";

/** The file to open for a lesson's id or address, or for the id of a cell in a lesson. */
function fileOf(where: string): string {
  const ids = where === "/" ? ["home"] : [where, posix.dirname(where)];
  const lesson = ids
    .map((id) => contentPath(join(id, "index.mdx")))
    .find((path) => existsSync(path));
  return lesson ? shownPath(lesson) : where;
}

/** A mistake in `content/`. Thrown during a build, it fails the build. */
export class AuthoringError extends Error {
  /** A lesson's id, such as "sorting/bubble-sort", or a file's path. */
  readonly where: string;
  readonly problem: string;
  readonly fix: string;

  constructor(where: string, problem: string, fix: string) {
    super(`${fileOf(where)}: ${problem}\nFix: ${fix}`);
    this.name = "AuthoringError";
    this.where = where;
    this.problem = problem;
    this.fix = fix;
    // The author's mistake is in the content, so our call stack would only bury the message.
    this.stack = `${this.name}: ${this.message}`;
  }
}
