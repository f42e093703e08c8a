import { readFileSync, readdirSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { algorithmModules } from "./algorithm-modules.ts";
import { readPackageFile } from "./package-files.ts";
import { serve, type Post } from "./remote.ts";
import { machineApi } from "./serve.ts";
import { typescript } from "./typescript/index.ts";

const folder = new URL("../algorithms/", import.meta.url);
const texts = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
);
const language = typescript(readPackageFile, algorithmModules(texts));
const post: Post<unknown> = (reply, transfer) => parentPort?.postMessage(reply, transfer);

parentPort?.on("message", serve(machineApi(language, post), post));
