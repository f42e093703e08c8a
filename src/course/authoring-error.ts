/** A mistake in `content/`. Thrown during a build, it fails the build. */
export class AuthoringError extends Error {
  /** A lesson's id, such as "sorting/bubble-sort", or a file's path. */
  readonly where: string;
  readonly problem: string;
  readonly fix: string;

  constructor(where: string, problem: string, fix: string) {
    super(`${where}: ${problem}\nFix: ${fix}`);
    this.name = "AuthoringError";
    this.where = where;
    this.problem = problem;
    this.fix = fix;
    // The author's mistake is in the content, so our call stack would only bury the message.
    this.stack = `${this.name}: ${this.message}`;
  }
}
