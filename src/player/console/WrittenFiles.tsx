import type { ComponentChildren, JSX } from "preact";
import type { Outcome } from "../../trace/outcome.ts";
import { download } from "../../ui/download.ts";
import { FileList } from "./FileList.tsx";

interface Props {
  outcome: Outcome | undefined;
  /** Further buttons for the file that is open. */
  actions?: (name: string, text: string) => ComponentChildren;
}

export function WrittenFiles({ outcome, actions }: Props): JSX.Element {
  const files = outcome?.written ?? {};
  return (
    <FileList
      label="Files it wrote"
      files={files}
      actions={(name) => (
        <>
          {actions?.(name, files[name])}
          <button
            type="button"
            class="link-button"
            aria-label={`Download ${name}`}
            onClick={() => download(name.replace(/.*[\\/]/, ""), files[name])}
          >
            Download
          </button>
        </>
      )}
    />
  );
}
