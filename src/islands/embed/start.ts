import { memoryBacking } from "../../storage/backing.ts";
import type { Store } from "../../storage/store.ts";
import { replaceBacking } from "../ui/page-store.ts";
import { localCopy } from "./local-copy.ts";
import { keepPrediction } from "./prediction.ts";
import { getState, reportHeight, reportScoreAndState } from "./splice.ts";
import { noteWin, restoreState, scoreOf, stateOf } from "./state.ts";

/** A parent may write each report to its database, so typing is reported at most this often. */
const REPORT_MILLISECONDS = 500;

const UNSAVED = "Your work here is lost when you leave this page.";

/** Gives the page a store of its own, lets its cell start, and speaks to the parent. */
export function startEmbed(): void {
  const id = document.body.dataset.embed ?? "";
  const local = localCopy(id);
  const texts = new Map(local.keys().map((key) => [key, local.get(key) ?? ""]));
  const store = replaceBacking(memoryBacking(texts));
  const { soon, now } = reporter(store, id);
  let keeper: "browser" | "restoring" | "parent" = "browser";

  function keepLocally(key: string, text: string | undefined): void {
    let warning = "";
    try {
      local.set(key, text);
    } catch {
      warning = UNSAVED;
    }
    warn(keeper === "browser" ? warning : "");
  }

  store.subscribe((key = "") => {
    if (keeper === "restoring") return;
    if (keeper === "browser") keepLocally(key, store.text(key));
    noteWin(store, id);
    soon();
  });
  addEventListener("stepbook:checked", now);

  void getState().then((state) => {
    const own = store.keys();
    keeper = "restoring";
    restoreState(store, id, state);
    keeper = "parent";
    // The parent knows who the student is, and the next person at this computer may be another.
    for (const key of own) keepLocally(key, undefined);
    if (own.length > 0) now();
    if (store.keys().length > 0) wakeTools();
  });

  keepPrediction(store, id);
  const scripts = document.querySelector<HTMLTemplateElement>("#embed-scripts");
  if (scripts) document.body.append(document.importNode(scripts.content, true));
  document.querySelector("#embed-hand-in")?.addEventListener("click", async () => {
    (await import("../progress/HandIn.tsx")).showHandIn();
  });
  reportHeight();
}

/** Nothing is reported until the student acts, or a mere visit would replace their score with 0. */
function reporter(store: Store, id: string): { soon: () => void; now: () => void } {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function now(): void {
    clearTimeout(timer);
    timer = undefined;
    reportScoreAndState(scoreOf(store), stateOf(store, id, import.meta.env.BASE_URL));
  }
  // Leaving the frame comes before leaving the page, when the parent can no longer save.
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => timer && now());
  return { now, soon: () => void (timer ??= setTimeout(now, REPORT_MILLISECONDS)) };
}

function warn(text: string): void {
  const note = document.querySelector("#embed-unsaved");
  if (note && note.textContent !== text) note.textContent = text;
}

/** Games and the larger tools sleep until touched, unless they find saved work as they load. */
function wakeTools(): void {
  for (const tool of document.querySelectorAll("[data-game], [data-lab], [data-call-table]")) {
    tool.dispatchEvent(new Event("focusin"));
  }
}
