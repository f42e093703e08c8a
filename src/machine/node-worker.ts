import { readFileSync, readdirSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { algorithmModules } from "./algorithm-modules.ts";
import { engines } from "./typescript/engine/files.ts";
import { server } from "./serve.ts";

const folder = new URL("../algorithms/", import.meta.url);
const texts = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
);
const serve = server(engines, algorithmModules(texts), (message, transfer) =>
  parentPort?.postMessage(message, transfer),
);

parentPort?.on("message", serve);
