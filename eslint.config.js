import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { folderOrder } from "./scripts/folder-order.mjs";

export default defineConfig(
  globalIgnores(["dist", ".astro", ".cache", "test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", 300],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["src/*/**/*.{js,ts,tsx,astro}"],
    plugins: { stepbook: { rules: { "folder-order": folderOrder } } },
    rules: { "stepbook/folder-order": "error" },
  },
  {
    // Starters leave things unused, and lessons show mistakes on purpose.
    files: ["content/**/*.ts", "src/cli/templates/**/*.ts", "tests/browser/lessons/**/*.ts"],
    rules: {
      "prefer-const": "off",
      "no-useless-assignment": "off",
      "@typescript-eslint/no-unused-vars": "off",
    },
  },
);
