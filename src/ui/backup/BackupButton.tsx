import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { exportWork, type Exported } from "./export-work.ts";

interface Props {
  class?: string;
  children?: ComponentChildren;
  onDone?: () => void;
}

/** Downloads the export at one press, and says if anything is missing from it. */
export function BackupButton({ children, onDone, ...button }: Props): JSX.Element {
  const [exported, setExported] = useState<Exported>();

  async function backUp(): Promise<void> {
    setExported(await exportWork());
    onDone?.();
  }

  return (
    <>
      <button type="button" class={button.class ?? "link-button"} onClick={backUp}>
        {children ?? "Download a backup"}
      </button>
      <span role="status">{exported?.caveat && ` ${exported.caveat}`}</span>
    </>
  );
}
