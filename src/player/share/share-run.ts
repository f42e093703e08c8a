import { link } from "../../ui/link.ts";
import { linkData, type SharedRun } from "../../storage/shared-run.ts";
import { addressOf, showShareDialog } from "./share.tsx";

export type RunToShare = Pick<SharedRun, "request" | "step" | "view" | "options" | "note">;

function pageTitle(): string {
  return document.querySelector("h1")?.textContent?.trim() || "A shared run";
}

/** Shares a run of the lesson's cell that `element` is in. */
export function shareRun(run: RunToShare, element?: Element | null): void {
  const anchor = element?.closest("[data-cell][id], .cell[id]")?.id;
  // An embed names the page that it was cut from.
  const path = document.body.dataset.source ?? location.pathname.slice(link("/").length);
  const page = anchor && `${path}#${anchor}`;
  showShareDialog(linkData({ type: "run", title: pageTitle(), page, ...run }), run.step);
}

/** The run travels in the link, and its notebook is saved only if the reader changes it. */
export function openInPlayground({ request, view }: RunToShare): void {
  const title = pageTitle();
  const shared = linkData({ type: "run", title, request, view, step: 0, asNotebook: true });
  addressOf(shared).then(
    (address) => (self === top ? location.assign(address) : open(address, "_blank")),
    // The dialog meets the same refusal, and explains it.
    () => showShareDialog(shared),
  );
}
