import { pageStore } from "../../../ui/page-store.ts";

/** Work that storage refused goes through recover.js's reload in the page's history entry. */
export function carryWorkOverReloads(): void {
  addEventListener("stepbook:reloading", () => {
    history.replaceState({ ...history.state, unsaved: [...pageStore().unsaved] }, "");
  });
  const { isRecovering, unsaved = [], ...rest } = history.state ?? {};
  if (!isRecovering) return;
  history.replaceState(rest, "");
  for (const [key, text] of unsaved) pageStore().setText(key, text);
  void import("../../../ui/backup/SaveNotice.tsx").then((module) => module.showUpdateNotice());
}
