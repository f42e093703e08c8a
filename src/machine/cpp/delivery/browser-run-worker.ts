import type { Call } from "../../remote.ts";
import { postToPage } from "../../web-worker.ts";
import { serveCpp } from "./serve-cpp.ts";

const handle = serveCpp(postToPage);
addEventListener("message", ({ data }: MessageEvent<Call>) => handle(data));
