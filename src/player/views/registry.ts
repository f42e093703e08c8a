import type { ViewEntry, ViewModule } from "./view.ts";

/** Every view, in menu order. The names are written in lessons and links, so they never change. */
export const VIEWS = {
  bars: { label: "Bars", load: () => import("./arrays/BarsView.tsx"), isStill: true },
  boxes: { label: "Boxes", load: () => import("./arrays/BoxesView.tsx"), isStill: true },
  calls: {
    label: "Recursion tree",
    load: () => import("./explain/CallsView.tsx"),
    isStill: true,
    isTall: true,
  },
  heap: {
    label: "Heap",
    load: () => import("./explain/HeapView.tsx"),
    isStill: true,
    isTall: true,
  },
  buckets: {
    label: "Buckets",
    load: () => import("./explain/BucketsView.tsx"),
    isStill: true,
    isTall: true,
  },
  grid: { label: "Grid", load: () => import("./grid/GridView.tsx"), isStill: true },
  variables: {
    label: "Variables",
    load: () => import("./variables/VariablesView.tsx"),
    showsVariables: true,
    isStill: true,
  },
  memory: {
    label: "Memory",
    load: () => import("./memory/MemoryView.tsx"),
    showsVariables: true,
    isStill: true,
  },
  row: { label: "Memory in a row", load: () => import("./memory/row/RowView.tsx"), isStill: true },
} satisfies Record<string, ViewEntry>;

export type ViewName = keyof typeof VIEWS;

const loaded = new Map<ViewName, ViewModule>();

export function isViewName(name: string): name is ViewName {
  return Object.hasOwn(VIEWS, name);
}

/** A component awaits this at build time, so that the view's first frame is in the HTML. */
export async function loadView(name: ViewName): Promise<ViewModule> {
  const module = await VIEWS[name].load();
  loaded.set(name, module);
  return module;
}

export function loadedView(name: ViewName): ViewModule | undefined {
  return loaded.get(name);
}
