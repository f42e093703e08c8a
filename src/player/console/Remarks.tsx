import type { JSX } from "preact";
import type { Outcome } from "../../trace/outcome.ts";
import { Problems, type ProblemsProps } from "./Problems.tsx";

interface Props extends Pick<ProblemsProps, "mainFile" | "onLocate"> {
  outcome: Outcome;
}

/** What is worth knowing about a run, though it is no failure. */
export function Remarks({ outcome: { warnings, exitCode }, ...props }: Props): JSX.Element {
  return (
    <>
      {warnings?.[0] && <Problems {...props} problems={warnings} areWarnings />}
      {exitCode !== undefined && (
        <p class="notice">
          The program ended with exit code {exitCode}. By custom, any code but 0 means that it
          failed.
        </p>
      )}
    </>
  );
}
