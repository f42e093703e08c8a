import type { MenuAction } from "../Menu.tsx";
import { togglePresenting } from "./present.ts";
import type { RunToShare } from "./share-run.ts";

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
  const onSelect = async () => (await import("./EmbedDialog.tsx")).copyEmbedCode(cell);
  return cell ? [{ label: "Copy embed code", onSelect }] : [];
}

export function shareItems(run: () => RunToShare, find: Find, label = "Share"): MenuAction[] {
  const load = () => import("./share-run.ts");
  return [
    { label, onSelect: async () => (await load()).shareRun(run(), find()) },
    { label: "Open in playground", onSelect: async () => (await load()).openInPlayground(run()) },
  ];
}
