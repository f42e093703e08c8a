// A file of the book's public/ folder, for a course whose own public/ lacks it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { APIRoute } from "astro";
import { lookup } from "mrmime";
import { PACKAGE } from "../../course/paths.ts";

export const GET: APIRoute = ({ routePattern }) =>
  new Response(readFileSync(join(PACKAGE, "public", routePattern)), {
    headers: { "Content-Type": lookup(routePattern) ?? "application/octet-stream" },
  });
