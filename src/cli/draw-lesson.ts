import { setTimeout as sleep } from "node:timers/promises";
import { dev } from "astro";
import { parse } from "node-html-parser";
import type { Plugin } from "vite";
import { COURSE } from "../course/paths.ts";

const OVERLAY_MILLISECONDS = 5000;

const asText = (html: string): string => parse(html.replace(/<\/?code>/g, "`")).text;

/**
 * A lesson's page, drawn alone by the dev server, which takes seconds where a build takes minutes.
 * Rejects with the first mistake in it.
 */
export async function drawLesson(id: string, base: string): Promise<string> {
  const failure = Promise.withResolvers<never>();
  const forOnePage: Plugin = {
    name: "stepbook:draw-lesson",
    // No browser will ask for scripts.
    configEnvironment: {
      order: "post",
      handler(_name, options) {
        options.optimizeDeps = { ...options.optimizeDeps, noDiscovery: true, include: [] };
      },
    },
    // The server tells an error only to the page's overlay.
    configureServer({ environments: { client } }) {
      client.hot.send = (payload: string | { type: string; err?: { message: string } }) => {
        if (typeof payload === "object" && payload.err)
          failure.reject(new Error(asText(payload.err.message)));
      };
    },
  };
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  const server = await dev({
    root: COURSE,
    base,
    logLevel: "silent",
    server: { host: "127.0.0.1", port: 0 },
    vite: { plugins: [forOnePage], cacheDir: ".cache/draw-lesson", server: { watch: null } },
  });
  async function draw(): Promise<string> {
    const response = await fetch(`http://127.0.0.1:${server.address.port}${base}${id}/`);
    const html = await response.text();
    if (response.status === 404) throw new Error(`The site has no page /${id}/.`);
    if (response.ok && html.includes("</html>")) return html;
    // The overlay is told a moment after the answer.
    await sleep(OVERLAY_MILLISECONDS, undefined, { ref: false });
    throw new Error(
      `The page /${id}/ could not be drawn. Open it with \`stepbook dev\` to see why.`,
    );
  }
  try {
    return await Promise.race([draw(), failure.promise]);
  } finally {
    await server.stop();
  }
}
