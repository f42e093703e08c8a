import { pageStore } from "../page-store.ts";
import { SAVED_WORK_EVENT, type HydrationOptions } from "./options.ts";

/**
 * Hydrates each waiting island that has work to show, now or when that arrives from another tab or
 * from an embed's parent. The directive cannot look for itself, as it is bundled without the store.
 */
export function hydrateSavedWork(): void {
  const store = pageStore();
  function look(): void {
    for (const island of document.querySelectorAll("astro-island[client=replay][ssr]")) {
      const { savedAs }: HydrationOptions = JSON.parse(island.getAttribute("opts") ?? "").value;
      if (savedAs?.some((id) => store.keys().some((key) => key.endsWith(`/${id}`)))) {
        island.dispatchEvent(new Event(SAVED_WORK_EVENT, { bubbles: true }));
      }
    }
  }
  look();
  store.subscribe(look);
}
