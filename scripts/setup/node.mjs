import { spawnSync } from "node:child_process";
import { existsSync, linkSync, mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isSuitable } from "../../src/node-version.js";
import { findOnPath, npm, ROOT, succeeds, WINDOWS } from "./commands.mjs";

const FOLDER = join(ROOT, ".cache", "node");
const NAME = WINDOWS ? "node.exe" : "node";
const PRIVATE_COPIES = [
  join(FOLDER, WINDOWS ? "" : "bin", NAME),
  join(FOLDER, "node_modules", "node", "bin", NAME),
];

function privateCopy() {
  return PRIVATE_COPIES.find((path) =>
    isSuitable(spawnSync(path, ["--version"], { encoding: "utf8" }).stdout?.trim() ?? ""),
  );
}

function fetchNode() {
  console.error(
    `Node ${process.versions.node} is too old to build Stepbook. Fetching Node 24 into ` +
      ".cache/node, for this project alone.",
  );
  rmSync(FOLDER, { recursive: true, force: true });
  const micromamba = findOnPath("micromamba");
  const create = ["create", "--yes", "--quiet", "-p", FOLDER, "-c", "conda-forge", "nodejs=24"];
  if (micromamba && succeeds(micromamba, create)) return;

  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  npm(process.execPath, ["install", "--prefix", FOLDER, "--no-package-lock", "node@24"]);
}

/** The path of a Node that can run Stepbook: the one in use, or else a private copy of Node 24. */
export function suitableNode() {
  if (isSuitable(process.versions.node)) return process.execPath;
  if (!privateCopy()) fetchNode();
  const node = privateCopy();
  if (!node) throw new Error("Node 24 could not be fetched. Install it yourself, then try again.");
  return node;
}

/** npm puts node_modules/.bin first on PATH, so a link there gives every script the private copy. */
export function linkNode(node) {
  const isPrivate = existsSync(FOLDER) && realpathSync(node).startsWith(realpathSync(FOLDER));
  const link = join(ROOT, "node_modules", ".bin", NAME);
  if (!isPrivate || (existsSync(link) && realpathSync(link) === realpathSync(node))) return;
  rmSync(link, { force: true });
  // Windows lets only administrators make symbolic links.
  (WINDOWS ? linkSync : symlinkSync)(node, link);
}
