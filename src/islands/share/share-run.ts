import { link } from "../../course/link.ts";
import { notebookFromRun } from "../../notebook/from-run.ts";
import type { Shared, SharedRun } from "../../storage/shared.ts";
import { addressOf, showShareDialog } from "./share.tsx";

export type RunToShare = Pick<SharedRun, "request" | "step" | "view" | "options">;

function pageTitle(): string {
  return document.querySelector("h1")?.textContent?.trim() || "A shared run";
}

/** Shares a run of the lesson's cell that `element` is in. */
export function shareRun(run: RunToShare, element?: Element | null): void {
  const anchor = element?.closest("[data-cell][id], .cell[id]")?.id;
  // An embed names the page that it was cut from.
  const path = document.body.dataset.source ?? location.pathname.slice(link("/").length);
  const page = anchor && `${path}#${anchor}`;
  showShareDialog({ type: "run", title: pageTitle(), page, ...run });
}

/** The notebook travels in the link, and is saved only if the reader changes it. */
export async function openInPlayground({ request, view }: RunToShare): Promise<void> {
  const contents = await notebookFromRun(pageTitle(), request, view);
  const shared: Shared = { type: "notebook", ...contents };
  addressOf(shared).then(
    (address) => (self === top ? location.assign(address) : open(address, "_blank")),
    // The dialog meets the same refusal, and explains it.
    () => showShareDialog(shared),
  );
}
