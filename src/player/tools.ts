/** The parts of a player that nobody needs at first sight. They are loaded after the page. */
import type { RefObject } from "preact";
import { embedItems, presentItem, shareItems } from "./share/menu-items.ts";
import type { RunToShare } from "./share/share-run.ts";
import type { MenuItem } from "./Menu.tsx";

export { breakpointsKeptIn, gutterOf } from "./breakpoints.ts";
export { DebugTools } from "./DebugTools.tsx";
export { rehearse } from "./rehearse.tsx";

interface Player {
  root: RefObject<HTMLElement>;
  isDebugging: boolean;
  setDebugging: (isDebugging: boolean) => void;
  run?: RunToShare;
}

export function toolItems({ root, isDebugging, setDebugging, run }: Player): MenuItem[] {
  const find = () => root.current;
  return [
    "divider",
    {
      label: isDebugging ? "Hide debugging tools" : "Debugging tools",
      onSelect: () => setDebugging(!isDebugging),
    },
    presentItem(find),
    ...(run ? shareItems(() => run, find, run.step > 0 ? "Share this step" : "Share") : []),
    ...embedItems(find),
  ];
}
