import { render } from "preact";
import type { Projector } from "../../../player/present/projector.tsx";
import type { Place } from "./LectureControls.tsx";
import { SpeakerView } from "./SpeakerView.tsx";

function setUp(popup: Window): void {
  const page = popup.document;
  // A blank window is in quirks mode until it is written to.
  page.write("<!doctype html><title>Speaker’s window</title><body></body>");
  page.close();
  const { lang, dataset } = document.documentElement;
  page.documentElement.lang = lang;
  Object.assign(page.documentElement.dataset, dataset);
  for (const style of document.querySelectorAll("link[rel=stylesheet], style")) {
    const copy = style.cloneNode(true);
    if (style instanceof HTMLLinkElement) Object.assign(copy, { href: style.href });
    page.head.append(copy);
  }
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
    // One that has been reloaded is blank again.
    this.popup?.close();
    this.popup = open("", "_blank", "popup,width=960,height=640");
    this.isBlocked = !this.popup;
    if (!this.popup) return;
    setUp(this.popup);
    this.projector.takeKeysFrom(this.popup);
  }

  show(place: Place): void {
    if (!this.popup || this.popup.closed) return;
    const onMove = (direction: 1 | -1): void => this.projector.move({ direction, by: "idea" });
    render(<SpeakerView {...place} onMove={onMove} />, this.popup.document.body);
  }
}
