import { algorithmModules } from "./algorithm-modules.ts";

export const algorithms = algorithmModules(
  import.meta.glob<string>("../algorithms/*.ts", { query: "?raw", import: "default", eager: true }),
);
