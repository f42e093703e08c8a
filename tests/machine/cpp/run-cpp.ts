import type { RunRequest } from "../../../src/machine/request.ts";
import { run } from "../../../src/machine/run.ts";

export const runCpp = (source: string, request: Partial<RunRequest> = {}) =>
  run({ file: "main.cpp", source, ...request });
