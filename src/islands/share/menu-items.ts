import type { MenuAction } from "../player/Menu.tsx";
import { togglePresenting } from "../present/present.ts";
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

export function shareItems(run: () => RunToShare, find: Find, label = "Share"): MenuAction[] {
  const load = () => import("./share-run.ts");
  return [
    { label, onSelect: async () => (await load()).shareRun(run(), find()) },
    { label: "Open in playground", onSelect: async () => (await load()).openInPlayground(run()) },
  ];
}
