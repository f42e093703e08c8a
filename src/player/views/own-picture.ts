import { figureOf } from "../../trace/insight/figure.ts";
import type { Trace } from "../../trace/trace.ts";
import { basicView } from "../default-view.ts";
import { NARROW_PANE, WIDE_PANE, type Sizes } from "../sizes.ts";
import { loadView, type ViewName } from "./registry.ts";
import type { ViewOptions } from "./view.ts";

export interface CellPicture {
  view: ViewName;
  sizes: Sizes;
  options?: ViewOptions;
}

const PLAIN: ViewName[] = ["bars", "boxes"];
const FIGURES: ViewName[] = ["calls", "heap", "buckets"];

/**
 * The view for a reader's code in a lesson's cell. An edit, even one that breaks the algorithm,
 * keeps the author's choice. Another algorithm gets the picture that suits it.
 */
export function ownView(view: ViewName, built: Trace, own: Trace): ViewName {
  if (!PLAIN.includes(view) && !FIGURES.includes(view)) return view;
  const figure = figureOf(own);
  const isEdit = calledIn(own) === calledIn(built);
  if (figure) return isEdit && figure === figureOf(built) ? view : figure;
  return isEdit || PLAIN.includes(view) ? view : basicView(own);
}

/** That view, with room for it. One that fails to load is left for the player to report. */
export async function ownPicture(
  lesson: CellPicture,
  built: Trace,
  own: Trace,
): Promise<CellPicture> {
  const view = ownView(lesson.view, built, own);
  const module = await loadView(view).catch(() => undefined);
  const { sizes, options = {} } = lesson;
  const heightAt = (width: number): number => module?.heightFor?.(own, width, options) ?? 0;
  const lines = own.files[0].source.trimEnd().split("\n").length;
  return {
    view,
    sizes: {
      wide: Math.max(sizes.wide, heightAt(WIDE_PANE)),
      narrow: Math.max(sizes.narrow, heightAt(NARROW_PANE)),
      codeLines: Math.max(sizes.codeLines, lines),
    },
  };
}

function calledIn(trace: Trace): string | undefined {
  return trace.steps > 0 ? trace.at(1).stack[1]?.name : undefined;
}
