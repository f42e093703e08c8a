import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { FrameLocator } from "@playwright/test";
import { test as base } from "./fixtures.ts";

export interface Message {
  subject: string;
  message_id?: string;
  height?: number;
  score?: number;
  state?: unknown;
}

interface Options {
  /** It only listens. */
  silent?: boolean;
  /** It answers with a state of null, as the protocol asks of a parent that keeps none. */
  keepsNothing?: boolean;
  /** Its answers wait until the test calls `release`. */
  slow?: boolean;
  /** Whose state it keeps. It does not tell the frame. */
  student?: string;
}

interface Lms {
  /** Opens a page on a second origin that holds `html`. */
  show(html: string, options?: Options): Promise<FrameLocator>;
  /** As `show`, with a frame of one embed. */
  embed(id: string, options?: Options): Promise<FrameLocator>;
  heard(subject: string): Promise<Message[]>;
  release(): Promise<void>;
}

/**
 * The parent's side of https://cssplice.org/slcp/iframe-protocol-specification.html. A message that
 * breaks it is a console error, which fails the test. State is kept as JSON, as Runestone keeps it.
 */
const script = ({ silent, keepsNothing, slow, student = "state" }: Options): string => `
  window.heard = [];
  const released = new Promise((resolve) => (window.release = resolve));
  if (!${slow}) release();
  addEventListener("message", async ({ data, source }) => {
    const { subject, message_id, score } = data;
    if (typeof message_id !== "string" || heard.some((each) => each.message_id === message_id)) {
      console.error(subject + " has no unique message_id");
    }
    heard.push(data);
    if (${silent}) return;
    if (subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
    if (subject === "SPLICE.reportScoreAndState") {
      if (!(score >= 0 && score <= 1)) console.error("The score is " + score);
      if (!${keepsNothing}) sessionStorage.${student} = JSON.stringify(data.state);
    }
    if (subject !== "SPLICE.getState") return;
    await released;
    const state = ${keepsNothing} ? null : JSON.parse(sessionStorage.${student} ?? "null");
    source.postMessage({ subject: "SPLICE.getState.response", message_id, state }, "*");
  });`;

export const test = base.extend<{ lms: Lms }>({
  async lms({ page, baseURL }, use) {
    let body = "";
    const server = createServer((_, response) =>
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(body),
    );
    const { hostname } = new URL(baseURL!);
    await once(server.listen(0, hostname), "listening");
    const show: Lms["show"] = async (html, options = {}) => {
      body = `<!doctype html><meta name="viewport" content="width=device-width"><script>${script(options)}</script>${html}`;
      await page.goto(`http://${hostname}:${(server.address() as AddressInfo).port}/`);
      return page.locator("iframe").first().contentFrame();
    };
    await use({
      show,
      embed: (id, options) =>
        show(`<iframe src="${baseURL}embed/${id}/" width="100%" height="900"></iframe>`, options),
      release: () => page.evaluate("release()"),
      heard: async (subject) =>
        (await page.evaluate<Message[]>("heard")).filter((each) => each.subject === subject),
    });
    server.close().closeAllConnections();
  },
});
