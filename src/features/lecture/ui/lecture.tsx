import type { Move } from "../../../player/present/keys.ts";
import { moveWithin } from "../../../player/present/moves.ts";
import { Projector, type Presentation } from "../../../player/present/projector.tsx";
import type { LessonStart } from "../../../player/present/lesson-start.ts";
import { LectureControls } from "./LectureControls.tsx";
import { faceOf, readSlides, type Slide } from "./slides.ts";
import { SpeakerWindow } from "./speaker-window.tsx";
import "./slides.css";

const holds = (slide: Slide, element: Element): boolean =>
  slide.sources.some((source) => source.contains(element) || element.contains(source));

/** The first that begins in the window, or fills the most of it. */
function slideInView(slides: Slide[]): number {
  const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  const index = slides.findIndex(({ sources: [source] }) => {
    const box = source.getBoundingClientRect();
    return source.checkVisibility() && (box.top >= top / 2 || box.bottom > innerHeight / 2);
  });
  return scrollY === 0 ? 0 : index < 0 ? slides.length - 1 : index;
}

/** A whole lesson, slide by slide. */
class Lecture implements Presentation {
  private readonly projector = Projector.open();
  private readonly speaker = new SpeakerWindow(this.projector);
  private readonly slides: Slide[];
  private index = 0;
  private shown?: HTMLElement;
  /** Folded sections that were opened to be presented. */
  private readonly unfolded = new Set<HTMLDetailsElement>();

  constructor(slides: Slide[]) {
    this.slides = slides;
    const { projector } = this;
    const { signal } = projector;
    projector.presentation = this;
    document.documentElement.classList.add("is-lecture");
    addEventListener("click", (event) => this.followLink(event), { signal, capture: true });
    signal.addEventListener("abort", () => {
      document.documentElement.classList.remove("is-lecture");
      if (this.slide.text) this.shown?.remove();
      for (const fold of this.unfolded) fold.open = fold.contains(this.slide.sources[0]);
    });
  }

  private get slide(): Slide {
    return this.slides[this.index];
  }

  async move(move: Move): Promise<void> {
    const { shown, projector } = this;
    if (shown && (await moveWithin(shown, move, projector))) return;
    if (!projector.signal.aborted) this.goTo(this.index + move.direction);
  }

  goTo(index: number): void {
    if (!this.slides[index]) return;
    if (this.slide.text) this.shown?.remove();
    this.index = index;
    const { text, sources } = this.slide;
    if (!text) this.unfold(sources[0]);
    this.shown = text ? this.drawText(text.map(({ element }) => element)) : faceOf(sources[0]);
    this.projector.show(this.shown);
    this.drawControls();
  }

  needsWindow(): boolean {
    return this.speaker.isWanted;
  }

  end(): void {
    const [source] = this.slide.sources;
    this.unfold(source);
    const place = this.slide.text ? source : faceOf(source);
    if (this.index === 0) scrollTo({ top: 0, behavior: "instant" });
    else source.scrollIntoView({ block: "start", behavior: "instant" });
    if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
    place.focus({ preventScroll: true, focusVisible: false });
  }

  private unfold(element: Element): void {
    for (let fold; (fold = element.closest<HTMLDetailsElement>("details:not([open])"));) {
      fold.open = true;
      this.unfolded.add(fold);
    }
  }

  private drawText(elements: HTMLElement[]): HTMLElement {
    const slide = Object.assign(document.createElement("section"), {
      className: this.index === 0 ? "slide slide-title" : "slide",
      ariaLabel: `Slide ${this.index + 1} of ${this.slides.length}`,
    });
    const column = Object.assign(document.createElement("div"), { className: "prose" });
    column.append(...elements);
    slide.append(column);
    document.querySelector("main")?.append(slide);
    return slide;
  }

  private drawControls(): void {
    const { slides, index, speaker, projector } = this;
    const place = { slides, index, onGoTo: (to: number) => this.goTo(to) };
    const openSpeaker = (): void => {
      speaker.open();
      projector.focus();
      this.drawControls();
    };
    projector.setControls(
      <LectureControls {...place}>
        {speaker.isBlocked && (
          <span role="alert">Allow pop-ups for this site, then try again.</span>
        )}
        <button type="button" class="button quiet" onClick={openSpeaker}>
          Speaker’s window
        </button>
      </LectureControls>,
    );
    speaker.show(place);
  }

  /** A link within the lesson, such as a cue, leads to that slide. */
  private followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
    const target = link && document.getElementById(decodeURIComponent(link.hash.slice(1)));
    if (!target) return;
    // A cue has still to reach its own listener, which does this for it.
    if (!link.matches(".cue")) event.preventDefault();
    this.goTo(this.slides.findIndex((slide) => holds(slide, target)));
  }
}

/** From a cell, or else from the part of the lesson that is in view. */
export function startLecture(from?: LessonStart): void {
  const body = document.querySelector<HTMLElement>("[data-slides]");
  const header = document.querySelector<HTMLElement>("main > header");
  if (!body || !header) return;
  const under = Projector.current?.presentation;
  if (under instanceof Lecture) {
    // The clicker was pressed again while this code loaded.
    if (from?.direction) Projector.current?.move({ direction: from.direction, by: "idea" });
    return;
  }
  if (from?.direction && !under) return;
  const slides = readSlides(header, body);
  const start = from ? slides.findIndex((slide) => holds(slide, from.cell)) : slideInView(slides);
  new Lecture(slides).goTo(
    Math.max(0, Math.min(slides.length - 1, start + (from?.direction ?? 0))),
  );
}
