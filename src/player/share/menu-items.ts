import type { MenuAction } from "../Menu.tsx";
import { isInLesson, presentLesson } from "../present/lesson-start.ts";
import { togglePresenting } from "../present/start.ts";
import { copyEmbedCode } from "./EmbedDialog.tsx";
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

/** Nothing, outside a lesson. */
export function lessonItems(find: Find): MenuAction[] {
  const cell = find();
  if (!cell || !isInLesson(cell)) return [];
  return [{ label: "Present the lesson from here", onSelect: () => presentLesson({ cell }) }];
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
