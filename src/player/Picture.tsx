import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useHasInteracted } from "./use-has-interacted.ts";
import { loadedView, loadView, VIEWS, type ViewName } from "./views/registry.ts";
import type { Size, ViewEntry, ViewProps } from "./views/view.ts";

interface Props extends ViewProps {
  view: ViewName;
  /** The longest that a slide may take, in milliseconds. */
  slide: number;
  /** The guess at the pane on a phone. */
  narrowSize: Size;
  /** The heights that the picture would like, from `stageOf`. */
  style: string;
}

/** Hydration leaves raw HTML alone, so the built frames stay up while their view is fetched. */
const AS_BUILT = { __html: "" };

/** One that was built for more height than the window gives has to be drawn again. */
function holdsBuiltFrame(pane: HTMLElement | null): boolean {
  if (!pane?.querySelector(".player-built > *")) return false;
  return pane.scrollHeight <= pane.clientHeight + 1;
}

/** Loads a view and gives it a measured pane. `size` is the guess to use until then. */
export function Picture(props: Props): JSX.Element {
  const { view, slide, size, narrowSize, style, ...rest } = props;
  const pane = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState<Size>();
  const [attempt, setAttempt] = useState<{ view: ViewName; failed: boolean }>();
  // Hydration keeps the built elements' attributes, so it must meet the built frames, even when
  // another cell has fetched the view first.
  const [mayDraw, setMayDraw] = useState(import.meta.env.SSR);
  const View = mayDraw ? loadedView(view)?.default : undefined;
  const { label, isStill, showsVariables }: ViewEntry = VIEWS[view];
  const [firstState] = useState(rest.state);
  // Views are large and slow to lay out, so a built frame stays until it may have to change.
  const isAtRest = !useHasInteracted() && isStill && rest.state === firstState;

  useEffect(() => {
    if (View || (isAtRest && holdsBuiltFrame(pane.current))) return;
    loadView(view).then(
      () => setAttempt({ view, failed: false }),
      () => setAttempt({ view, failed: true }),
    );
  }, [view, isAtRest, measured]);

  useLayoutEffect(() => {
    setMayDraw(true);
    const element = pane.current;
    if (!element) return;
    const measure = (): void => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const { offsetWidth, offsetHeight } = element;
      if (offsetWidth > 0)
        setMeasured({ width: offsetWidth / rem, height: (offsetHeight - 1) / rem });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: "border-box" });
    measure();
    return () => observer.disconnect();
  }, [view]);

  // A run that is still growing redraws its player often, with nothing new to show here.
  const live = useMemo(
    () => View && <View {...rest} size={measured ?? size} />,
    [View, rest.state, rest.options, measured ?? size],
  );
  const frames =
    View && import.meta.env.SSR ? (
      <div class="player-built">
        <div class={isStill ? "is-wide" : undefined}>
          <View {...rest} size={size} />
        </div>
        {isStill && (
          <div class="is-narrow">
            <View {...rest} size={narrowSize} />
          </div>
        )}
      </div>
    ) : (
      live
    );
  const failed = attempt?.view === view && attempt.failed;
  return (
    <div class="player-picture" style={`${style};--slide:min(var(--full-slide),${slide}ms)`}>
      <div
        key={view}
        ref={pane}
        class="player-view"
        // A view of variables is mostly small text already, and scrolls to what the step touched.
        data-shrinks={!showsVariables || undefined}
        tabIndex={0}
        role="group"
        aria-label={label}
      >
        {frames ??
          (failed ? (
            <p class="player-blank">
              This picture did not load. Check your connection, then reload.
            </p>
          ) : (
            <div class="player-built" dangerouslySetInnerHTML={AS_BUILT} />
          ))}
      </div>
    </div>
  );
}
