/** The messages of SPLICE, and LTI's resizing. Any site may be the parent, so none is named. */
import { isObject } from "../../storage/record.ts";

/** When to ask again, in milliseconds: a parent's own script may load after its frames. */
const RETRIES = [1000, 3000, 8000];

export function reportScoreAndState(score: number, state: object): void {
  parent.postMessage({ subject: "SPLICE.reportScoreAndState", score, state }, "*");
}

/** Settles with the parent's first answer, which may never come. */
export function getState(): Promise<unknown> {
  // `randomUUID` exists only on secure pages.
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const ask = () => parent.postMessage({ subject: "SPLICE.getState", message_id: id }, "*");
  return new Promise((resolve) => {
    const timers = RETRIES.map((delay) => setTimeout(ask, delay));
    addEventListener("message", ({ source, data }: MessageEvent<unknown>) => {
      if (source !== parent || !isObject(data) || data.error) return;
      if (data.subject !== "SPLICE.getState.response" || data.message_id !== id) return;
      timers.forEach(clearTimeout);
      resolve(data.state);
    });
    ask();
  });
}

/** Keeps the frame as high as the page. */
export function reportHeight(): void {
  const { body } = document;
  const report = (): void => {
    const height = Math.ceil(body.getBoundingClientRect().height);
    // A frame in a closed tab or section has no size yet.
    if (height > 0) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  };
  new ResizeObserver(report).observe(body);
  for (const delay of RETRIES) setTimeout(report, delay);
}
