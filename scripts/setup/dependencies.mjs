import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { npm, ROOT } from "./commands.mjs";

function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(lockFile, "utf8")).packages;
  } catch {
    return undefined;
  }
}

/** Compares versions rather than dates, which a clone or a copy does not keep. */
export function dependenciesAreCurrent(root = ROOT) {
  const wanted = packagesIn(join(root, "package-lock.json"));
  const installed = packagesIn(join(root, "node_modules", ".package-lock.json"));
  if (!wanted || !installed) return false;
  return Object.entries(wanted).every(([path, { version, optional, os, cpu, libc }]) => {
    if (path === "") return true;
    if (installed[path]) return installed[path].version === version && existsSync(join(root, path));
    // npm under an old Node quietly leaves out native packages that this machine does need.
    const isForThisMachine =
      os?.includes(process.platform) && cpu?.includes(process.arch) && isForThisLibc(path, libc);
    return Boolean(optional) && !isForThisMachine;
  });
}

function isForThisLibc(path, libc) {
  if (process.platform !== "linux") return !path.endsWith("-gnu");
  // Not every lock file records `libc`, but the packages' names tell.
  const needs = libc?.[0] ?? (path.includes("musl") ? "musl" : "glibc");
  return needs === "glibc" && existsSync("/etc/ld.so.conf");
}

export function installDependencies(node) {
  console.error("Installing Stepbook's dependencies (npm ci). This is needed only once.");
  if (!npm(node, ["ci", "--include=dev", "--include=optional"])) {
    throw new Error("npm could not install the dependencies; its reason is above.");
  }
}
