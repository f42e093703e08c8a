import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Exported } from "./export-work.ts";

interface Props {
  class?: string;
  children?: ComponentChildren;
  onDone?: () => void;
}

// A lesson's script names every file that its panels import, and this one brings many.
const load = () => import("./export-work.ts");

/** Downloads the export at one press, and says if anything is missing from it. */
export function BackupButton({ children, onDone, ...button }: Props): JSX.Element {
  const [exported, setExported] = useState<Exported>();
  // It is fetched ahead, in case the connection has gone by the time it is wanted.
  useEffect(() => void load().catch(() => undefined), []);

  async function backUp(): Promise<void> {
    setExported(await (await load()).exportWork());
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
