import { messageOf } from "./remote.ts";

/** In the words of V8, Firefox and Safari. Only an error's message crosses from a worker. */
export const isOutOfMemory = (error: unknown): boolean =>
  /out of memory|not enough memory|allocation failed|(could not|cannot|failed to) allocate/i.test(
    messageOf(error),
  );
