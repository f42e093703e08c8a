import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { APIRoute, GetStaticPaths } from "astro";
import { loadWordList, WORD_FOLDER, wordListNames } from "../../../course/word-lists.ts";

const NOTICE = "SCOWL-NOTICE";

export const getStaticPaths: GetStaticPaths = () =>
  [...wordListNames(), NOTICE].map((name) => ({ params: { name: basename(name, ".txt") } }));

export const GET: APIRoute = ({ params: { name = "" } }) => {
  const text =
    name === NOTICE
      ? readFileSync(join(WORD_FOLDER, NOTICE), "utf8")
      : `${loadWordList(`${name}.txt`, "content/words").join("\n")}\n`;
  return new Response(text, { headers: { "Content-Type": "text/plain; charset=utf-8" } });
};
