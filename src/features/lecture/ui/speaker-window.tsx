import { render } from "preact";
import type { Projector } from "../../../player/present/projector.tsx";
import { link } from "../../../ui/link.ts";
import type { Place } from "./LectureControls.tsx";
import { SpeakerView } from "./SpeakerView.tsx";

function setUp(popup: Window): void {
  const page = popup.document;
  page.body.replaceChildren();
  // Notes have addresses that are relative to the lesson. The policy comes after, as it forbids this.
  page.head.append(Object.assign(page.createElement("base"), { href: document.baseURI }));
  const { lang, dataset } = document.documentElement;
  page.documentElement.lang = lang;
  Object.assign(page.documentElement.dataset, dataset);
  for (const part of document.querySelectorAll("meta[http-equiv], link[rel=stylesheet], style"))
    page.head.append(part.cloneNode(true));
  // A link would take the window away from the lecture.
  page.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (link?.getAttribute("href")?.startsWith("#")) event.preventDefault();
    else link?.setAttribute("target", "_blank");
  });
}

/** A second window, for the speaker. The lesson's page draws it, so the two cannot fall out of step. */
export class SpeakerWindow {
  isBlocked = false;
  private readonly projector: Projector;
  private popup: Window | null = null;
  /** Of the window, once it has loaded. */
  private body?: HTMLElement;
  private place?: Place;

  constructor(projector: Projector) {
    this.projector = projector;
    const close = (): void => this.popup?.close();
    projector.signal.addEventListener("abort", close);
    addEventListener("pagehide", close, { signal: projector.signal });
  }

  /** Open, or refused by a browser that may have left full screen all the same. */
  get isWanted(): boolean {
    return this.isBlocked || this.popup?.closed === false;
  }

  open(): void {
    // One that has been reloaded is empty again.
    this.popup?.close();
    // A blank window would not be served by the offline copy, and so have no styles or pictures.
    const popup = open(link("/speaker.html"), "_blank", "popup,width=960,height=640");
    [this.popup, this.body, this.isBlocked] = [popup, undefined, !popup];
    popup?.addEventListener("load", () => {
      setUp(popup);
      this.projector.takeKeysFrom(popup);
      this.body = popup.document.body;
      if (this.place) this.show(this.place);
    });
  }

  show(place: Place): void {
    this.place = place;
    if (!this.body || this.popup?.closed) return;
    const onMove = (direction: 1 | -1): void => this.projector.move({ direction, by: "idea" });
    render(<SpeakerView {...place} onMove={onMove} />, this.body);
  }
}
