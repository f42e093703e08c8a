#!/usr/bin/env node
// @ts-check
// The `stepbook` command. This file runs on any Node, so that an old one is told what is needed.
import { isSuitable, NEEDED } from "../node-version.js";

if (!isSuitable(process.versions.node)) {
  console.error(
    `Stepbook needs ${NEEDED}, and this is Node ${process.versions.node}.\n` +
      "Install a newer one from https://nodejs.org/, delete node_modules and package-lock.json, " +
      "and run npm install again.",
  );
  process.exit(2);
}
await import("../node-loader.js");
await import("./main.ts");
