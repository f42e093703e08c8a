import type { JSX } from "preact";
import { link } from "../../ui/link.ts";

/** Whether this edition runs C++. Every page's root says so. */
export const hasCpp = (): boolean =>
  !import.meta.env.SSR && "cpp" in document.documentElement.dataset;

/** A sentence that leads from a TypeScript cell to the playground, with the code if it is given. */
export function RunAsCpp({ source }: { source?: string }): JSX.Element | null {
  if (!hasCpp()) return null;
  if (source === undefined) {
    return (
      <span>
        <a href={link("/playground/?language=cpp")}>Run C++ in the playground</a>.
      </span>
    );
  }
  const open = () => import("../share/share-run.ts").then(({ runAsCpp }) => runAsCpp(source));
  return (
    <span>
      <button type="button" class="link-button" onClick={open}>
        Run it as C++
      </button>{" "}
      in the playground.
    </span>
  );
}
