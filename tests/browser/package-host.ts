// The package of course/, and a host that serves it from whichever folders a test names.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync } from "node:fs";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { staticServer } from "../../scripts/static-server.ts";
import { bareType } from "./site.ts";

export const host = {
  /** The package, unzipped. */
  site: "",
  /** The folder of files at each path of the host. */
  folders: {} as Record<string, string>,
  isDown: false,
  requests: [] as string[],
};

/** It answers for a folder with no slash, and does not redirect. */
const server = createServer((request, response) => {
  if (host.isDown) return void response.destroy();
  const [path] = (request.url ?? "").split("?");
  host.requests.push(path);
  const decoded = decodeURIComponent(path);
  const [base] = Object.keys(host.folders)
    .filter((each) => `${decoded}/`.startsWith(each))
    .sort((a, b) => b.length - a.length);
  if (!base) return void response.writeHead(404).end();
  if (existsSync(join(host.folders[base], decoded.slice(base.length), "index.html")))
    request.url = path.replace(/\/?$/, "/");
  staticServer(host.folders[base], base, bareType).emit("request", request, response);
});

export const url = (path: string): string =>
  new URL(path, `http://127.0.0.1:${(server.address() as AddressInfo).port}`).href;

let scratch = "";

export async function startHost(): Promise<void> {
  // Inside the checkout, a course finds Stepbook without installing it.
  mkdirSync(".cache", { recursive: true });
  scratch = mkdtempSync(resolve(".cache", "course-"));
  host.site = join(scratch, "unzipped é");
  const zip = resolve(process.env.STEPBOOK_PACKAGE ?? join(scratch, "site.zip"));
  if (!existsSync(zip)) {
    cpSync("tests/browser/course", scratch, { recursive: true });
    const command = [resolve("src/cli/stepbook.js"), "package", zip];
    execFileSync(process.execPath, command, { cwd: scratch });
  }
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(host.site, path)), { recursive: true });
    writeFileSync(join(host.site, path), bytes);
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
}

export function stopHost(): void {
  server.close().closeAllConnections();
  rmSync(scratch, { recursive: true });
}
