import { createReadStream, existsSync, statSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import { join, posix } from "node:path";
import { lookup } from "mrmime";

function send(response: ServerResponse, status: number, file: string, type?: string): void {
  response.writeHead(status, { "Content-Type": type ?? "application/octet-stream" });
  createReadStream(file)
    .on("error", () => response.destroy())
    .pipe(response);
}

function pathOf(url: string): string | undefined {
  try {
    const path = decodeURIComponent(url.split("?")[0]);
    return /[\0\\]/.test(path) ? undefined : posix.normalize(path);
  } catch {
    return undefined;
  }
}

/** Serves `folder` under `base` as the plainest of hosts would: no rewrites or special headers. */
export function staticServer(folder: string, base = "/", typeOf = lookup): Server {
  return createServer((request, response) => {
    const path = pathOf(request.url ?? "/");
    if (path !== undefined && `${path}/`.startsWith(base)) {
      const file = join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
      if (existsSync(file) && statSync(file).isFile())
        return send(response, 200, file, typeOf(file));
      if (existsSync(join(file, "index.html"))) {
        return void response.writeHead(301, { Location: `${encodeURI(path)}/` }).end();
      }
    }
    send(response, 404, join(folder, "404.html"), "text/html");
  });
}
