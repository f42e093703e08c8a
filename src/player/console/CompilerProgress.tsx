import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { onCompilerStatus, type CompilerStatus } from "../../machine/compiler-status.ts";
import { handOnFocus } from "../../ui/hand-on-focus.ts";
import { megabytes } from "../../ui/megabytes.ts";
import "./console.css";

export const compilerStatus = signal<CompilerStatus | undefined>(undefined);
onCompilerStatus((status) => (compilerStatus.value = status));

/** For a cell to show while it runs C++. It is empty unless the compiler is on its way. */
export function CompilerProgress({ onCancel }: { onCancel: () => void }): JSX.Element | null {
  const status = compilerStatus.value;
  if (!status || status.phase === "compiling") return null;
  const download = status.phase === "downloading" ? status : undefined;
  return (
    // The figures change too often to be read aloud.
    <div class="compiler-progress" aria-live="off">
      <p role="status">
        {download?.isRetrying
          ? "The connection dropped. Trying again…"
          : `${download ? "Downloading" : "Starting"} the C++ compiler…`}
      </p>
      <progress
        key={status.phase}
        aria-label="C++ compiler"
        {...(download && { max: download.allBytes, value: download.bytes })}
      />
      <small>
        {download &&
          `${megabytes(download.bytes)} of ${megabytes(download.allBytes)} MB, needed only once`}
      </small>
      <button type="button" class="button" ref={handOnFocus} onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
