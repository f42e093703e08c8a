import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askToPersist } from "../../../ui/backup/persistence.ts";
import { useSafety } from "../../../ui/backup/SaveStatus.tsx";

/** What the browser may do with the reader's work, in full. */
export function Safety(): JSX.Element {
  const safety = useSafety();
  const [wasRefused, setRefused] = useState(false);
  return (
    <p aria-live="polite">
      {safety === "unsaved" && "Some of it is not saved. Export it before you leave this page."}
      {safety === "persistent" && "This browser has agreed to keep it until you clear its data."}
      {safety === "discardable" && (
        <>
          This browser may discard it without warning: when the disk is nearly full, when a private
          window closes or, in Safari, after a week away. So export it whenever you stop.{" "}
          <button
            type="button"
            class="link-button"
            onClick={async () => setRefused(!(await askToPersist()))}
          >
            Ask the browser to keep it
          </button>
          .{wasRefused && " You asked, and it did not agree."}
        </>
      )}
    </p>
  );
}
