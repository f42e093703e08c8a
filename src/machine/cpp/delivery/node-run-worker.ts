import { parentPort } from "node:worker_threads";
import { postToParent } from "../../node-thread.ts";
import { serveCpp } from "./serve-cpp.ts";

parentPort?.on("message", serveCpp(postToParent));
