import { readFileSync, readdirSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { algorithmModules } from "./algorithm-modules.ts";
import { compileEngine } from "./engine-file.ts";
import type { RunRequest } from "./request.ts";
import { serve } from "./serve.ts";

const folder = new URL("../algorithms/", import.meta.url);
const texts = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
);
const algorithms = algorithmModules(texts);
const engine = compileEngine();

parentPort?.on("message", (request: RunRequest) => {
  void serve(request, engine, algorithms, (message, transfer) =>
    parentPort?.postMessage(message, transfer),
  );
});
