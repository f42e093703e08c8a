import type { ComponentChildren, JSX } from "preact";
import type { Slide } from "./slides.ts";

export interface Place {
  slides: Slide[];
  index: number;
  onGoTo: (index: number) => void;
}

/** Where the lecture stands, with a way to any section. */
export function LectureControls(props: Place & { children?: ComponentChildren }): JSX.Element {
  const { slides, index, onGoTo, children } = props;
  const sections = [...new Set(slides.map(({ section }) => section))];
  return (
    <>
      <select
        class="lecture-section"
        aria-label="Section"
        value={slides[index].section.firstSlide}
        onChange={({ currentTarget }) => {
          // Or a clicker's arrows would go on choosing sections.
          currentTarget.blur();
          onGoTo(Number(currentTarget.value));
        }}
      >
        {sections.map(({ title, firstSlide }) => (
          <option key={firstSlide} value={firstSlide}>
            {title}
          </option>
        ))}
      </select>
      <span class="lecture-position">
        {index + 1} / {slides.length}
      </span>
      {children}
    </>
  );
}
