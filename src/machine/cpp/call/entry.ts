import type { Problem } from "../../../trace/outcome.ts";
import type { Position } from "../../../trace/state.ts";
import type { RunRequest } from "../../request.ts";
import { missingMain } from "../faults/link-errors.ts";
import type { Link } from "../vm/link.ts";
import { candidatesFor, choose, prototypeOf, type Choice } from "./choose.ts";

/** Where a run starts: at a requested function, or with no `choice`, at `main`. */
export function entryOf(
  link: Link,
  { call }: RunRequest,
  start: Position,
): { choice?: Choice; problems: Problem[] } {
  const choice = call && choose(link, call);
  if (choice) return { choice, problems: [] };
  if (!call || call.adapt) return { problems: missingMain(link, start.file) };
  const [namesake] = candidatesFor(link, call);
  const message = namesake
    ? `\`${prototypeOf(link, namesake)}\` does not take the arguments that it is to be called with.`
    : `There is no function named \`${call.name}\` outside \`main\` and any class. Check its spelling and its capital letters.`;
  const position = namesake?.info?.position ?? start;
  return { problems: [{ kind: "exception", ...position, message, isUncallable: true }] };
}
