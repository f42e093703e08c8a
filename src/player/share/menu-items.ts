import type { MenuAction } from "../Menu.tsx";
import { copyEmbedCode } from "./EmbedDialog.tsx";
import { togglePresenting } from "./present.ts";
import { openInPlayground, shareRun, type RunToShare } from "./share-run.ts";

type Find = () => HTMLElement | null | undefined;

export function presentItem(find: Find): MenuAction {
  return {
    label: "Present",
    onSelect() {
      const element = find();
      if (element) togglePresenting(element);
    },
  };
}

/** Nothing, where the player is not one of the book's own cells. */
export function embedItems(find: Find): MenuAction[] {
  const cell = find()?.closest("[data-cell]");
  if (!cell) return [];
  return [
    { label: "Copy embed code", isForInstructors: true, onSelect: () => copyEmbedCode(cell) },
  ];
}

export function shareItems(run: () => RunToShare, find: Find, label = "Share"): MenuAction[] {
  return [
    { label, onSelect: () => shareRun(run(), find()) },
    { label: "Open in playground", onSelect: () => openInPlayground(run()) },
  ];
}
