import type { ComponentType } from "preact";
import type { State } from "../../trace/state.ts";
import type { Trace } from "../../trace/trace.ts";

/** What a lesson's author asks of a view, as plain data. A view ignores names it does not know. */
export type ViewOptions = Record<string, unknown>;

/**
 * A view is a picture of one state. It is also rendered at build time, so it may touch the DOM only
 * in effects. Its pane has a fixed height and scrolls if the picture is larger.
 */
export interface ViewProps {
  /** May still be growing: `trace.outcome` is set once the run has ended. */
  trace: Trace;
  state: State;
  options: ViewOptions;
  /** The pane. In the built HTML its width is a guess, put right once the page has loaded. */
  size: Size;
  /** Pauses, and goes to another step. */
  seek?: (step: number) => void;
}

/** In rem. */
export interface Size {
  width: number;
  height: number;
}

export type View = ComponentType<ViewProps>;

export interface ViewModule {
  default: View;
  /** The height in rem that shows this whole run at a width. An author's own `height` wins. */
  heightFor?: (trace: Trace, width: number, options: ViewOptions) => number;
}

export interface ViewEntry {
  /** Its name in a cell's menu. */
  label: string;
  load: () => Promise<ViewModule>;
  /** The view draws the variables and calls itself, so it gets the room of the player's list. */
  showsVariables?: boolean;
  /** Its built frame is complete without effects, so it need not load with the page. */
  isStill?: boolean;
  /** It draws a figure above the arrays, and so needs more height. */
  isTall?: boolean;
}
