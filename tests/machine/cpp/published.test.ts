import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import type { Compilation } from "../../../src/machine/cpp/compiler/compiler.ts";
import { withDiskCache } from "../../../src/machine/cpp/compiler/disk-cache.ts";
import { publishedFiles, publishProgram } from "../../../src/machine/cpp/delivery/publish.ts";
import { publishedAt } from "../../../src/machine/cpp/delivery/published.ts";
import { cpp } from "../../../src/machine/cpp/index.ts";
import { localCpp } from "../../../src/machine/cpp/local.ts";
import type { Language } from "../../../src/machine/language.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

afterEach(() => void vi.unstubAllGlobals().unstubAllEnvs());

const source = `#include <iostream>
#include <vector>
int main() {
  std::vector<int> v = {1, 2};
  for (int x : v) if (x > 1) std::cout << "; preds = " << x;
}
`;

test("a published program runs as a freshly compiled one does, and no other is found", async () => {
  const request = { file: "a.cpp", source };
  publishProgram(request);
  const site = await publishedFiles();
  let isDown = false;
  vi.stubGlobal("fetch", async (address: string) => {
    if (isDown && address.endsWith(".bin")) throw new TypeError("Failed to fetch");
    const bytes = site.get(address.slice("/book/".length));
    return new Response(bytes && Uint8Array.from(bytes), { status: bytes ? 200 : 404 });
  });
  const find = publishedAt("/book/");
  expect(await find({ "a.cpp": source.replace("1, 2", "2, 1") })).toBeUndefined();
  isDown = true;
  await expect(find({ "a.cpp": source })).rejects.toThrow("Check the connection");
  isDown = false;

  async function record(language: Language) {
    const chunks: unknown[] = [];
    const { output } = await language.execute(request, { onChunk: (chunk) => chunks.push(chunk) });
    return { output, chunks };
  }
  const compile = async () => (await find({ "a.cpp": source.trimEnd() }))!;
  const published = await record(cpp({ load: async () => undefined, compile }));
  expect(published.output).toBe("; preds = 2");
  expect(published).toEqual(await record(localCpp()));
});

test("a program is compiled once, and again only if what was kept is damaged", async () => {
  const folder = temporaryFolder({});
  vi.stubEnv("STEPBOOK_CACHE", folder);
  const compile = vi.fn(async (files: object): Promise<Compilation> => ({
    modules: Object.values(files),
    problems: [],
    warnings: [],
  }));
  const ask = async (text: string) =>
    (await withDiskCache({ load: async () => undefined, compile }).compile({ "a.cpp": text }))
      .modules;
  expect([await ask("a"), await ask("a"), await ask("b")]).toEqual([["a"], ["a"], ["b"]]);
  expect(compile).toHaveBeenCalledTimes(2);
  for (const name of readdirSync(join(folder, "compiled")))
    writeFileSync(join(folder, "compiled", name), "damaged");
  expect(await ask("a")).toEqual(["a"]);
  expect(compile).toHaveBeenCalledTimes(3);
});
