// @ts-check
// `stepbook/astro`. Node loads an astro.config.mjs, so it must first be taught to read our source.
import "../../node-loader.js";

export default (await import("./stepbook.ts")).stepbook;
