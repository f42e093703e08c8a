import type { JSX } from "preact";
import { LectureControls, type Place } from "./LectureControls.tsx";
import { copyOf } from "./pieces.ts";
import { faceOf, type Slide } from "./slides.ts";
import "./speaker.css";

/** The words at the head of a cell, which say more than its name does. */
const BRIEF = ".predict-question > astro-slot, .practice-brief > :last-child, .listing-file";

function Preview({ slide: { text, sources } }: { slide: Slide }): JSX.Element {
  const [cell] = sources;
  const named = faceOf(cell).matches("[aria-label]")
    ? faceOf(cell)
    : cell.querySelector("[role=group][aria-label]");
  const brief = cell.querySelector(BRIEF);
  const parts = text?.map(({ element }) => element) ?? (brief ? [copyOf(brief)] : []);
  const __html = parts.map(({ outerHTML }) => outerHTML).join("");
  return (
    <div class="speaker-preview">
      {!text && (
        <p class="speaker-cell">
          {cell.matches(".listing") ? "Listing" : (named?.ariaLabel ?? "A cell")}
        </p>
      )}
      <div class="prose" dangerouslySetInnerHTML={{ __html }} />
    </div>
  );
}

interface Props extends Place {
  onMove: (direction: 1 | -1) => void;
}

export function SpeakerView({ onMove, ...place }: Props): JSX.Element {
  const [now, next] = place.slides.slice(place.index);
  const __html = now.notes.map(({ innerHTML }) => `<div>${innerHTML}</div>`).join("");
  return (
    <main class="speaker">
      <h1 class="visually-hidden">Speaker’s window</h1>
      <div class="speaker-bar">
        <LectureControls {...place}>
          <button type="button" class="button" onClick={() => onMove(-1)}>
            Back
          </button>
          <button type="button" class="button primary" onClick={() => onMove(1)}>
            Forward
          </button>
        </LectureControls>
      </div>
      <section class="speaker-notes" aria-label="Notes" aria-live="polite">
        <h2 class="eyebrow">Notes</h2>
        {__html ? (
          <div class="prose" dangerouslySetInnerHTML={{ __html }} />
        ) : (
          <p>This slide has no notes.</p>
        )}
      </section>
      <section aria-label="On the screen">
        <h2 class="eyebrow">On the screen</h2>
        <Preview slide={now} />
      </section>
      <section aria-label="Next">
        <h2 class="eyebrow">Next</h2>
        {next ? <Preview slide={next} /> : <p>This is the last slide.</p>}
      </section>
    </main>
  );
}
