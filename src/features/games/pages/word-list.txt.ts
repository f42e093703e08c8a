import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { APIRoute, GetStaticPaths } from "astro";
import { contentPath } from "../../../course/paths.ts";
import { wordListNames } from "../../../course/word-lists.ts";
import { loadWordList } from "../build/load-word-list.ts";

const NOTICE = "SCOWL-NOTICE";

export const getStaticPaths: GetStaticPaths = () =>
  [...wordListNames(), NOTICE].map((name) => ({ params: { name: basename(name, ".txt") } }));

export const GET: APIRoute = ({ params: { name = "" } }) => {
  const text =
    name === NOTICE
      ? readFileSync(contentPath(`words/${NOTICE}`), "utf8")
      : `${loadWordList(`${name}.txt`, "content/words").join("\n")}\n`;
  return new Response(text, { headers: { "Content-Type": "text/plain; charset=utf-8" } });
};
