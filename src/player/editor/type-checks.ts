/** What the editor's type checker is told, and which of its warnings a student is shown. */

export const COMPILER_OPTIONS = {
  target: 99, // The latest.
  module: 99,
  moduleResolution: 100, // As a bundler does.
  // All editors share one program, and must not see each other's names.
  moduleDetection: 3,
  // Only with all of `strict` does `let prev = null` take the type of what is assigned to it.
  strict: true,
  useUnknownInCatchVariables: false,
  noEmit: true,
  allowImportingTsExtensions: true,
  allowNonTsExtensions: true,
};

export const SANDBOX_GLOBALS = `
declare const console: {
  /** Writes the values with spaces between them, then ends the line. */
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  dir(value: unknown): void;
  table(rows: unknown): void;
  assert(holds: unknown, ...values: unknown[]): void;
  clear(): void;
};
/** Makes a copy all the way down. */
declare function structuredClone<T>(value: T): T;
declare const performance: { now(): number };
declare function setTimeout(run: (...args: any[]) => void, delay?: number, ...args: unknown[]): number;
declare function setInterval(run: (...args: any[]) => void, delay?: number, ...args: unknown[]): number;
declare function clearTimeout(timer?: number): void;
declare function clearInterval(timer?: number): void;
declare function queueMicrotask(run: () => void): void;
`;

type Message = string | { messageText: string; next?: Message[] };

const linesOf = (message: Message): string[] =>
  typeof message === "string"
    ? [message]
    : [message.messageText, ...(message.next ?? []).flatMap(linesOf)];

/** Pasted JavaScript is welcome, so a type may be left out. */
const LEFT_OUT = /implicitly has/;

/** The types that TypeScript guesses for a field that starts as `null`, `[]` or `{}`. Nobody means them. */
const GUESSED =
  /(assignable to (parameter of )?type '(null|never|never\[\]|null \| undefined)'|on type '(never|\{\})'|^Type 'never' )/;

export function isWorthShowing({ messageText }: { messageText: Message }): boolean {
  return !linesOf(messageText).some((line) => LEFT_OUT.test(line) || GUESSED.test(line));
}
