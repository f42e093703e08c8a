import type { View, ViewEntry } from "./view.ts";

/** Every view, in menu order. The names are written in lessons and links, so they never change. */
export const VIEWS = {
  bars: { label: "Bars", load: () => import("./arrays/BarsView.tsx") },
  boxes: { label: "Boxes", load: () => import("./arrays/BoxesView.tsx") },
} satisfies Record<string, ViewEntry>;

export type ViewName = keyof typeof VIEWS;

const loaded = new Map<ViewName, View>();

export function isViewName(name: string): name is ViewName {
  return Object.hasOwn(VIEWS, name);
}

/** A component awaits this at build time, so that the view's first frame is in the HTML. */
export async function loadView(name: ViewName): Promise<void> {
  loaded.set(name, (await VIEWS[name].load()).default);
}

export function loadedView(name: ViewName): View | undefined {
  return loaded.get(name);
}
