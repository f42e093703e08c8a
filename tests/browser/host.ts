import { once } from "node:events";
import {
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { staticServer } from "../../scripts/static-server.ts";
import { listFiles } from "../../src/features/offline/build/integration.ts";
import { test as base } from "./fixtures.ts";
import { BASE, bareType, DIST } from "./site.ts";

export interface Host {
  url(path: string): string;
  /** The paths asked for so far. */
  requests: string[];
  /** Requests that match are cut off. Unlike the browser's own switch, this reaches workers too. */
  drops?: RegExp;
  /** Requests that match are never answered. */
  hangs?: RegExp;
  /** Publishes a later build: every script has a new name, and every page's title says "Revised". */
  deploy(): void;
}

function revise(site: string): void {
  const scripts = new Set(globSync("*.js", { cwd: join(site, "_astro") }));
  const renamed = (name: string) => (scripts.has(name) ? name.replace(/\.js$/, "2.js") : name);
  for (const file of globSync(`${site}/**/*.{html,js}`)) {
    const text = readFileSync(file, "utf8").replace(/(?<=[/`"])[\w.-]{9,90}\.js\b/g, renamed);
    writeFileSync(file, file.endsWith(".html") ? text.replace("<title>", "$&Revised ") : text);
  }
  for (const name of scripts) {
    renameSync(join(site, "_astro", name), join(site, "_astro", renamed(name)));
  }
  writeFileSync(join(site, "offline-files.json"), JSON.stringify(listFiles(site)));
}

/** Gives a test a bare host of its own, which it can redeploy or cut off. */
export const test = base.extend<{ host: Host }>({
  host: async ({ context }, use) => {
    const later = mkdtempSync(join(tmpdir(), "stepbook-"));
    let site = staticServer(DIST, BASE, bareType);
    const server = createServer((request, response) => {
      host.requests.push(request.url ?? "");
      if (host.drops?.test(request.url ?? "")) response.destroy();
      else if (!host.hangs?.test(request.url ?? "")) site.emit("request", request, response);
    }).listen(0, "127.0.0.1");
    const host: Host = {
      url: (path) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}${path}`,
      requests: [],
      deploy() {
        cpSync(DIST, later, { recursive: true });
        revise(later);
        site = staticServer(later, BASE, bareType);
      },
    };
    await once(server, "listening");
    await use(host);
    await Promise.all(context.pages().map((page) => page.close()));
    server.close().closeAllConnections();
    rmSync(later, { recursive: true });
  },
});
