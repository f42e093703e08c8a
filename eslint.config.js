import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { noCircles } from "./scripts/import-circles.mjs";
import { importRules } from "./scripts/import-rules.mjs";

export default defineConfig(
  globalIgnores(["dist", ".astro", ".cache", "test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    plugins: { stepbook: { rules: { imports: importRules, "no-circles": noCircles } } },
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "stepbook/no-circles": "error",
      "max-lines": ["error", 300],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["src/*/**/*.{js,ts,tsx,astro}"],
    rules: { "stepbook/imports": "error" },
  },
  {
    // A feature's rules and records run on the command line too.
    files: ["src/features/*/{rules/**/*,records,index}.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        "document",
        "window",
        "navigator",
        "location",
        "localStorage",
      ],
    },
  },
  {
    // Starters leave things unused, and lessons show mistakes on purpose.
    files: [
      "content/**/*.ts",
      "src/cli/templates/**/*.ts",
      "tests/browser/{lessons,course}/**/*.ts",
    ],
    rules: {
      "prefer-const": "off",
      "no-useless-assignment": "off",
      "@typescript-eslint/no-unused-vars": "off",
    },
  },
  {
    // Sample homework, written as beginners write it.
    files: ["tests/features/similarity/class/*.ts"],
    rules: { "prefer-const": "off", eqeqeq: "off" },
  },
);
