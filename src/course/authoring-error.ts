import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { CONTENT } from "./paths.ts";

/** The file to open for a lesson's id or address, or for the id of a cell in a lesson. */
function fileOf(where: string): string {
  if (where === "/") return "content/home/index.mdx";
  const lesson = [where, posix.dirname(where)].find((id) =>
    existsSync(join(CONTENT, id, "index.mdx")),
  );
  return lesson ? posix.join("content", lesson, "index.mdx") : where;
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
