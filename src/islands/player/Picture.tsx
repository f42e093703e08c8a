import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadedView, loadView, VIEWS, type ViewName } from "../views/registry.ts";
import type { Size, ViewProps } from "../views/view.ts";

interface Props extends ViewProps {
  view: ViewName;
  /** The longest that a slide may take, in milliseconds. */
  slide: number;
}

/** Loads a view and gives it a measured pane. `size` is the guess to use until then. */
export function Picture({ view, slide, size, ...rest }: Props): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState<Size>();
  const [attempt, setAttempt] = useState<{ view: ViewName; failed: boolean }>();
  const View = loadedView(view);

  useEffect(() => {
    if (View) return;
    loadView(view).then(
      () => setAttempt({ view, failed: false }),
      () => setAttempt({ view, failed: true }),
    );
  }, [view]);

  useLayoutEffect(() => {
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
  }, []);

  const label = VIEWS[view].label;
  const scroller = {
    class: "player-view",
    tabIndex: 0,
    role: "group",
    "aria-label": label,
  } as const;
  return (
    <div ref={pane} class="player-picture" style={`--slide:min(var(--full-slide),${slide}ms)`}>
      {View ? (
        <div key={view} {...scroller}>
          <View {...rest} size={measured ?? size} />
        </div>
      ) : attempt?.view === view && attempt.failed ? (
        <p class="player-blank">This picture did not load. Check your connection, then reload.</p>
      ) : (
        // Hydration leaves such an element's content alone, so the built first frame stays up.
        <div key="built" {...scroller} dangerouslySetInnerHTML={{ __html: "" }} />
      )}
    </div>
  );
}
