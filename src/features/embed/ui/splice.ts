/**
 * The messages of the SPLICE iframe protocol: https://cssplice.org/slcp/iframe-protocol-specification.html
 * Any site may be the parent, so none is named.
 */
import { isObject } from "../../../storage/record.ts";

/** When to send again, in milliseconds: a parent's own script may load after its frames. */
const RETRIES = [1000, 3000, 8000];

export interface Reply {
  /** Null from a parent that keeps none, has none for this reader, or failed to fetch it. */
  state: unknown;
  user?: string;
}

function post(subject: string, fields?: object): string {
  // `randomUUID` exists only on secure pages.
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  parent.postMessage({ subject, message_id: id, ...fields }, "*");
  return id;
}

export function reportScoreAndState(score: number, state: object): void {
  post("SPLICE.reportScoreAndState", { score, state });
}

/** Settles with the parent's first answer, which may never come. An error is no answer. */
export function getState(): Promise<Reply> {
  const asked = new Set<unknown>();
  const ask = () => asked.add(post("SPLICE.getState"));
  return new Promise((resolve) => {
    const timers = RETRIES.map((delay) => setTimeout(ask, delay));
    addEventListener("message", function listen({ source, data }: MessageEvent<unknown>) {
      if (source !== parent || !isObject(data) || data.error) return;
      if (data.subject !== "SPLICE.getState.response" || !asked.has(data.message_id)) return;
      removeEventListener("message", listen);
      timers.forEach(clearTimeout);
      const { state, user_id: user } = data;
      const isNamed = typeof user === "string" || typeof user === "number";
      resolve({ state, user: isNamed ? String(user) : undefined });
    });
    ask();
  });
}

/** Keeps the frame as high as the page. */
export function reportHeight(): void {
  const { body } = document;
  const report = (): void => {
    const { height } = body.getBoundingClientRect();
    // A frame in a closed tab or section has no size yet.
    if (height > 0) post("lti.frameResize", { height: Math.ceil(height) });
  };
  new ResizeObserver(report).observe(body);
  for (const delay of RETRIES) setTimeout(report, delay);
}
