import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { COURSE } from "../course/paths.ts";
import { hiddenFilesIn } from "../features/assignment/build/index.ts";
import { megabytes } from "../ui/megabytes.ts";
import { UsageError, type Command } from "./command.ts";
import { checkDestination, writePackage } from "./package-file.ts";

const command: Command = {
  usage: "FILE.zip",
  summary: "Write the course as a zip that works from any folder of any static host.",
  details: "It replaces FILE.zip only if that is an earlier package.",
  async run([file, ...others]) {
    if (!file || others.length > 0) throw new UsageError("Name one file, such as site.zip.");
    checkDestination(file);
    mkdirSync(join(COURSE, ".cache"), { recursive: true });
    const site = mkdtempSync(join(COURSE, ".cache", "package-"));
    try {
      const stepbook = join(import.meta.dirname, "stepbook.js");
      const build = [stepbook, "build", "--base", "./", "--outDir", site];
      if (spawnSync(process.execPath, build, { stdio: "inherit" }).status !== 0) return 1;
      const bytes = writePackage(file, site, hiddenFilesIn());
      console.log(
        `\nWrote ${file} (${megabytes(bytes)} MB). Unzip it into any folder of a web host.`,
      );
      return 0;
    } finally {
      rmSync(site, { recursive: true, force: true });
    }
  },
};

export default command;
