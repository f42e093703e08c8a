import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import type { AstroIntegration } from "astro";
import type { Plugin } from "vite";
import { contentFolders, PACKAGE } from "../../course/paths.ts";
import { loadSettings } from "../../course/settings.ts";

/** These reach the site by other ways than a script's imports. */
const UNBUNDLED = [
  "astro",
  "pagefind",
  "@fontsource-variable/jetbrains-mono",
  "@fontsource-variable/source-serif-4",
  "@fontsource/source-serif-4",
];

const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party)/i;

function section(title: string, texts: string[]): string {
  const rule = "=".repeat(80);
  return [`${rule}\n${title}\n${rule}`, ...texts.map((text) => text.trim())].join("\n\n");
}

function textsOf(folder: string, wanted: RegExp): string[] {
  return globSync(["*", "LICENSE/*"], { cwd: folder })
    .filter((name) => wanted.test(name) && statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"));
}

function packageSection(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = textsOf(folder, NOTICE_FILE);
  const fallback = `This package has no licence file. It declares its licence as ${license}.`;
  return section(`${name} ${version} (${license})`, texts.length > 0 ? texts : [fallback]);
}

/** Clang's package has no licence file, so the Apache License is taken from one that has. */
function compilerSection(): string {
  const shim = dirname(findPackageJSON("@bjorn3/browser_wasi_shim", import.meta.url) ?? "");
  return section("Clang, LLVM, libc++ and wasi-libc", [
    ...textsOf(join(PACKAGE, "src/machine/cpp/delivery"), /^NOTICE$/),
    readFileSync(join(shim, "LICENSE-APACHE"), "utf8"),
  ]);
}

/** Writes the licences of all that the site ships. Vite's own list misses workers and fonts. */
export function notices(): AstroIntegration {
  const folders = new Set(
    UNBUNDLED.map((name) => dirname(findPackageJSON(name, import.meta.url) ?? "")),
  );
  const collect = (): Plugin => ({
    name: "stepbook:notices",
    generateBundle(_options, bundle) {
      if (this.environment.config.consumer === "server") return;
      for (const file of Object.values(bundle)) {
        for (const id of file.type === "chunk" ? file.moduleIds : []) {
          const folder = PACKAGE_FOLDER.exec(id.replaceAll("\\", "/"))?.[1];
          if (folder && join(folder) !== PACKAGE) folders.add(join(folder));
        }
      }
    },
  });

  return {
    name: "stepbook:notices",
    hooks: {
      "astro:config:setup": ({ updateConfig }) => {
        updateConfig({ vite: { plugins: [collect()], worker: { plugins: () => [collect()] } } });
      },
      "astro:build:done": ({ dir }) => {
        const sections = [
          "This site is made with Stepbook, and includes the following work by others.",
          section("Stepbook", textsOf(PACKAGE, /^LICENSE$/)),
          section(
            "Word lists",
            contentFolders().flatMap((folder) => textsOf(join(folder, "words"), /NOTICE$/)),
          ),
          ...(loadSettings().cpp ? [compilerSection()] : []),
          ...new Set([...folders].map(packageSection).sort()),
        ];
        // The byte-order mark names the encoding where a server does not.
        writeFileSync(new URL("third-party-notices.txt", dir), `\uFEFF${sections.join("\n\n")}\n`);
      },
    },
  };
}
