import { link } from "../../ui/link.ts";
import { linkData, type SharedRun } from "../../storage/shared-run.ts";
import { addressOf, showShareDialog } from "./share.tsx";

export type RunToShare = Pick<SharedRun, "request" | "step" | "view" | "options" | "note">;

function pageTitle(): string {
  return document.querySelector("h1")?.innerText.trim() || "A shared run";
}

/** Shares a run of the lesson's cell that `element` is in. */
export function shareRun(run: RunToShare, element?: Element | null): void {
  const anchor = element?.closest("[data-cell][id], .cell[id]")?.id;
  // An embed names the page that it was cut from.
  const path = document.body.dataset.source ?? location.pathname.slice(link("/").length);
  const page = anchor && `${path}#${anchor}`;
  showShareDialog(linkData({ type: "run", title: pageTitle(), page, ...run }), run.step);
}

export function openInPlayground({ request, view }: RunToShare): void {
  openAsNotebook({ title: pageTitle(), request, view });
}

export function runAsCpp(source: string): void {
  openAsNotebook({
    title: "A C++ program",
    request: { source, file: "main.cpp" },
    runsAtOnce: true,
  });
}

/** The run travels in the link, and its notebook is saved only if the reader changes it. */
function openAsNotebook(run: Omit<SharedRun, "type" | "step">): void {
  const shared = linkData({ type: "run", ...run, step: 0, asNotebook: true });
  addressOf(shared).then(
    (address) => (self === top ? location.assign(address) : open(address, "_blank")),
    // The dialog meets the same refusal, and explains it.
    () => showShareDialog(shared),
  );
}
