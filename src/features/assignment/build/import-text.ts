import type { Importer } from "../rules/hidden-checks.ts";

export const importText: Importer = (code) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`);
