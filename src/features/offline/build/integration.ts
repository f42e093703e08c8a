import { createHash } from "node:crypto";
import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { PARTS_FOLDER } from "../../../machine/cpp/delivery/parts.ts";
import { FILE_LIST, WORKER, type FileList } from "../rules/file-list.ts";

/** Embeds live in other sites' pages, and some hosts refuse to serve 404.html by name. */
const LEFT_OUT = /^(embed\/|fixtures\/|404\.html$|CNAME$|_headers$|_redirects$)/;

const digest = (bytes: Buffer | string) =>
  createHash("sha256").update(bytes).digest("hex").slice(0, 16);

export function listFiles(site: string): FileList {
  const files = globSync("**", { cwd: site })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => !LEFT_OUT.test(file) && file !== WORKER && file !== FILE_LIST)
    // The C++ compiler is optional, and has a cache of its own.
    .filter((file) => !file.startsWith(PARTS_FOLDER))
    .filter((file) => statSync(join(site, file)).isFile())
    .sort()
    .map((file) => {
      const bytes = readFileSync(join(site, file));
      const path = encodeURI(file.replace(/(^|\/)index\.html$/, "$1"));
      return {
        path: path.replace(/[#?]/g, encodeURIComponent),
        bytes: bytes.length,
        hash: digest(bytes),
      };
    });
  return { version: digest(JSON.stringify(files)), files };
}

/** Lists what "Save for offline use" stores. It must come after whatever else writes files. */
export function offlineList(): AstroIntegration {
  return {
    name: "stepbook:offline",
    hooks: {
      "astro:build:done": ({ dir }) => {
        writeFileSync(new URL(FILE_LIST, dir), JSON.stringify(listFiles(fileURLToPath(dir))));
      },
    },
  };
}
