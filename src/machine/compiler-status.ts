/** What the page's one compiler is busy with, for whichever cell is waiting on it. */

export interface Progress {
  bytes: number;
  allBytes: number;
  /** The connection has dropped, and nothing has come since. */
  isRetrying: boolean;
}

export type CompilerStatus =
  ({ phase: "downloading" } & Progress) | { phase: "loading" | "compiling" };

/** Undefined when it is at rest. */
type Listener = (status: CompilerStatus | undefined) => void;

const listeners: Listener[] = [];

export const onCompilerStatus = (listener: Listener): void => void listeners.push(listener);

export const tellCompilerStatus: Listener = (status) => listeners.forEach((each) => each(status));
