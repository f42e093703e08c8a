/** The value of `client:replay`. With none, an island hydrates as the page loads. */
export interface HydrationOptions {
  /** An island that is large, or starts a worker, waits to be seen or to be reached for. */
  when?: "visible" | "interaction";
  /** The ids of its records. With one of them saved, it does not wait. */
  savedAs?: string[];
  /** Takes no input until saved work is on show, as a built control may then stand for another. */
  inertIfSaved?: boolean;
}

/** Sent to an island that has saved work to show. */
export const SAVED_WORK_EVENT = "stepbook:saved-work";

declare module "astro" {
  interface AstroClientDirectives {
    "client:replay"?: boolean | HydrationOptions;
  }
}
