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

interface Lms {
  /** Opens a page on a second origin that holds `html`. A `silent` one only listens. */
  show(html: string, options?: { silent?: boolean }): Promise<FrameLocator>;
  /** As `show`, with a frame of one embed. */
  embed(id: string, options?: { silent?: boolean }): Promise<FrameLocator>;
  heard(subject: string): Promise<Message[]>;
}

/** Keeps state as JSON, as Runestone does. */
const script = (silent: boolean): string => `
  window.heard = [];
  addEventListener("message", ({ data, source }) => {
    heard.push(data);
    if (${silent}) return;
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
    if (data.subject === "SPLICE.reportScoreAndState") sessionStorage.state = JSON.stringify(data.state);
    if (data.subject !== "SPLICE.getState") return;
    const state = JSON.parse(sessionStorage.state ?? "null");
    source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id, state }, "*");
  });`;

export const test = base.extend<{ lms: Lms }>({
  async lms({ page, baseURL }, use) {
    let body = "";
    const server = createServer((_, response) =>
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(body),
    );
    const { hostname } = new URL(baseURL!);
    await once(server.listen(0, hostname), "listening");
    const show: Lms["show"] = async (html, { silent = false } = {}) => {
      body = `<!doctype html><meta name="viewport" content="width=device-width"><script>${script(silent)}</script>${html}`;
      await page.goto(`http://${hostname}:${(server.address() as AddressInfo).port}/`);
      return page.locator("iframe").first().contentFrame();
    };
    await use({
      show,
      embed: (id, options) =>
        show(`<iframe src="${baseURL}embed/${id}/" width="100%" height="900"></iframe>`, options),
      heard: async (subject) =>
        (await page.evaluate<Message[]>("heard")).filter((each) => each.subject === subject),
    });
    server.close().closeAllConnections();
  },
});
