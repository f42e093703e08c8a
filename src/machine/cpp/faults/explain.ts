import type { Problem } from "../../../trace/outcome.ts";
import type { Process } from "../vm/process.ts";
import type { Reason } from "../vm/trap.ts";

export function explain(process: Process, reason: Reason): Pick<Problem, "kind" | "message"> {
  if (reason.is === "said") return reason;
  const message = JSON.stringify(reason, (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
  return {
    kind: reason.is === "unsupported" ? "unsupported" : "exception",
    message: `${message} in ${process.stack.top?.routine.symbol}`,
  };
}
