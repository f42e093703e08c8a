import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useStore } from "../use-store.ts";
import { BackupButton } from "./BackupButton.tsx";
import { checkPersistence, isPersistent } from "./persistence.ts";

/** How safely the reader's work is held at this moment. Undefined until that is known. */
export function useSafety(): "unsaved" | "discardable" | "persistent" | undefined {
  const store = useStore();
  useEffect(() => void checkPersistence(), []);
  if (store && store.unsaved.size > 0) return "unsaved";
  if (isPersistent.value === undefined) return undefined;
  return isPersistent.value ? "persistent" : "discardable";
}

const SENTENCES = {
  unsaved: "Not saved: this browser’s storage is blocked or full.",
  discardable: "Saved only in this browser, which may discard it.",
  persistent: "Saved in this browser as you type.",
};

/** Says where the work is, and offers a backup unless the browser has agreed to keep it. */
export function SaveStatus(): JSX.Element | null {
  const safety = useSafety();
  // An embed says this in its footer, for every kind of cell.
  if (!safety || document.body.dataset.embed) return null;
  return (
    <>
      {SENTENCES[safety]} {safety !== "persistent" && <BackupButton />}
    </>
  );
}
