import type { Lesson } from "../lesson.ts";
import { highlightLines } from "../../player/code/highlight.ts";
import { languageOfFile } from "../../player/code/language.ts";
import type { Highlighted } from "../../player/code/use-highlighted.ts";
import { basicView } from "../../player/default-view.ts";
import { NARROW_PANE, WIDE_PANE, type Sizes } from "../../player/sizes.ts";
import { isViewName, loadView, VIEWS, type ViewName } from "../../player/views/registry.ts";
import type { ViewOptions } from "../../player/views/view.ts";
import { packTrace } from "../../trace/pack.ts";
import type { Trace } from "../../trace/trace.ts";
import { cellError } from "./cell-run.ts";
import { checkPictureOptions } from "./picture-options.ts";

/** What an author writes on any cell to say how its run is drawn. */
export interface PictureProps {
  id: string;
  view?: string;
  options?: ViewOptions;
  /** Of the picture, in rem. */
  height?: number;
}

export const PICTURE_PROPS = "view options height";

export interface BuiltPlayer {
  packed: string;
  view: ViewName;
  options?: ViewOptions;
  sizes: Sizes;
  highlighted: Record<string, Highlighted>;
}

const USUAL_HEIGHT = 19;
const MAX_PACKED_LENGTH = 1_000_000;

export function checkView(lesson: Lesson, { id, view }: PictureProps): ViewName | undefined {
  if (view === undefined || isViewName(view)) return view;
  const names = Object.keys(VIEWS).join(", ");
  throw cellError(lesson, id, `there is no view "${view}".`, `Use one of: ${names}.`);
}

/** All that a player needs to step through a run with neither the sandbox nor the highlighter. */
export async function buildPlayer(
  lesson: Lesson,
  props: PictureProps,
  trace: Trace,
): Promise<BuiltPlayer> {
  if (trace.steps < 0) {
    throw cellError(
      lesson,
      props.id,
      "its program never starts, so there is nothing to step through.",
      "Show it in a <Runnable> instead.",
    );
  }
  // Packing spells out every write, of which a short run with a long queue has millions.
  const packed = trace.countsAt(trace.steps).writes > MAX_PACKED_LENGTH ? "" : packTrace(trace);
  if (packed === "" || packed.length > MAX_PACKED_LENGTH) {
    throw cellError(
      lesson,
      props.id,
      `its run of ${trace.steps} steps is too large to put in the page.`,
      "Give it a smaller input, or use a <Runnable>.",
    );
  }
  const view = checkView(lesson, props) ?? basicView(trace);
  checkPictureOptions(lesson, { ...props, view }, trace);
  const { heightFor } = await loadView(view);
  const heightAt = (width: number): number =>
    props.height ?? heightFor?.(trace, width, props.options ?? {}) ?? USUAL_HEIGHT;

  const visited = new Set<string>();
  for (let step = 0; step <= trace.steps; step++) visited.add(trace.at(step).file);
  const highlighted: BuiltPlayer["highlighted"] = {};
  for (const file of trace.files.filter(({ name }) => visited.has(name))) {
    const source = file.source.trimEnd();
    highlighted[file.name] = {
      source,
      lines: await highlightLines(source, languageOfFile(file.name)),
    };
  }
  const codeLines = Math.max(...Object.values(highlighted).map(({ lines }) => lines.length));
  const sizes = { wide: heightAt(WIDE_PANE), narrow: heightAt(NARROW_PANE), codeLines };
  return { packed, view, options: props.options, sizes, highlighted };
}
