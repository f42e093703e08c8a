// `npm start`: builds the book if anything has changed, and serves it as a host would.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { staticServer } from "./static-server.ts";

const FOLDER = ".cache/book";
const STAMP = ".cache/book.stamp";
const SOURCES = ["{content,public,src}/**", "astro.config.mjs", "package-lock.json"];

function readOptions(): { port?: number; host: string } {
  try {
    const { port = process.env.PORT, host = "localhost" } = parseArgs({
      options: { port: { type: "string" }, host: { type: "string" } },
    }).values;
    if (port && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
      throw new Error(`"${port}" is not a port number.`);
    }
    return { port: port ? Number(port) : undefined, host };
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: npm start -- [--port N] [--host NAME]`);
    process.exit(2);
  }
}

function buildIfChanged(): void {
  const files = globSync(SOURCES).map((path) => `${path} ${statSync(path).mtimeMs}`);
  const stamp = createHash("sha256").update(files.sort().join("\n")).digest("hex");
  if (existsSync(FOLDER) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) return;

  console.log("Building the book, which runs every program in it. This takes a minute or two.");
  rmSync(STAMP, { force: true });
  const build = ["src/cli/stepbook.js", "build", "--outDir", FOLDER, "--silent"];
  if (spawnSync(process.execPath, build, { stdio: "inherit" }).status !== 0) process.exit(1);
  writeFileSync(STAMP, stamp);
}

const options = readOptions();
buildIfChanged();

let port = options.port ?? 4321;
const server = staticServer(FOLDER);
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE" && options.port === undefined) {
    server.listen(++port, options.host);
  } else {
    console.error(`Cannot serve on port ${port}: ${error.message}`);
    process.exit(1);
  }
});
server.listen(port, options.host, () => {
  console.log(`\nThe book is at http://${options.host}:${port}/ (Ctrl+C stops it).`);
});
