import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { AstroUserConfig } from "astro";
import { PACKAGE } from "../../course/paths.ts";

/** Astro hashes the scripts that it bundles, but not those that a layout inlines as they are. */
function inlineScriptHashes(): `sha256-${string}`[] {
  return globSync("src/site/layouts/frame/*.js", { cwd: PACKAGE }).map((file) => {
    // A browser hashes a script after HTML's parser has made every line ending a line feed.
    const script = readFileSync(join(PACKAGE, file), "utf8").replaceAll("\r\n", "\n");
    return `sha256-${createHash("sha256").update(script).digest("base64")}` as const;
  });
}

/** Written into each page, since a plain host sets no headers. Any site may frame the pages. */
export const securityPolicy = {
  algorithm: "SHA-256",
  directives: [
    "default-src 'self'",
    // The editor's styles hold small pictures and a font of icons.
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ],
  scriptDirective: {
    // Search compiles WebAssembly, as does the sandbox. Text is never run as script.
    resources: ["'self'", "'wasm-unsafe-eval'"],
    hashes: inlineScriptHashes(),
  },
  // Pictures, highlighted code and the editor are all styled inline.
  styleDirective: { resources: ["'self'", "'unsafe-inline'"] },
} satisfies NonNullable<AstroUserConfig["security"]>["csp"];
