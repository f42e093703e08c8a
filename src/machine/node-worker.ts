import { readFileSync, readdirSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { algorithmModules } from "./algorithm-modules.ts";
import { postToParent } from "./node-thread.ts";
import { readPackageFile } from "./package-files.ts";
import { serve } from "./remote.ts";
import { machineApi } from "./serve.ts";
import { typescript } from "./typescript/index.ts";

const folder = new URL("../algorithms/", import.meta.url);
const texts = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
);
const language = typescript(readPackageFile, algorithmModules(texts));

parentPort?.on("message", serve(machineApi(language, postToParent), postToParent));
