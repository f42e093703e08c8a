import { courseName } from "../../../machine/site-base.ts";
import { hydrateSavedWork } from "../../../ui/hydration/saved-work.ts";
import { keepAnchorsOnShow } from "../../../ui/language-anchors.ts";
import { inLanguage } from "../../../ui/language.ts";
import { setPageStore } from "../../../ui/page-store.ts";
import { EmbedStore } from "./embed-store.ts";
import { showSaveStatus } from "./EmbedSaveStatus.tsx";
import { openLocalCopy } from "./local-copy.ts";
import { Reporter } from "./reporter.ts";
import { getState, reportHeight, reportScoreAndState } from "./splice.ts";

/** A language that the address names holds for the links back into the book. */
function settleLanguage(): void {
  if (!("cpp" in document.documentElement.dataset)) return;
  keepAnchorsOnShow();
  if (!new URLSearchParams(location.search).has("language")) return;
  for (const anchor of document.links)
    if (anchor.origin === location.origin && anchor.pathname.endsWith("/") && !anchor.search)
      anchor.href = inLanguage(anchor.href);
}

/** Gives the page a store of its own, lets its cell start, and speaks to the parent. */
export async function startEmbed(): Promise<void> {
  reportHeight();
  settleLanguage();
  const id = document.body.dataset.embed ?? "";
  const store = new EmbedStore(id, await openLocalCopy(id));
  setPageStore(store);

  showSaveStatus({ id, store });
  const reporter = new Reporter({
    id,
    course: courseName(),
    store,
    parent: { getState, reportScoreAndState },
    onUser: async (user) => store.changeCopy(await openLocalCopy(id, user)),
    onAnswer: (problem) => showSaveStatus({ id, store, problem, isScored: true }),
  });
  addEventListener("stepbook:checked", () => reporter.checked());
  // Leaving the frame comes before leaving the page, when the parent can no longer save.
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => reporter.flush());
  addEventListener("visibilitychange", () => document.hidden || reporter.refresh());

  hydrateSavedWork();
  const scripts = document.querySelector<HTMLTemplateElement>("#embed-scripts");
  if (scripts) document.body.append(document.importNode(scripts.content, true));
  document.querySelector("#embed-hand-in")?.addEventListener("click", async () => {
    (await import("../../marking/ui/index.ts")).showHandIn();
  });
}
