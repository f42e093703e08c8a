const endsWith =
  (...files: string[]) =>
  (id: string): boolean =>
    files.some((file) => id.replaceAll("\\", "/").endsWith(`src/${file}.ts`));

/**
 * Modules that pages load together, each with all that it imports. Left alone they come as dozens of
 * tiny files, which compress badly. None may import styles, whose order would then change.
 */
export const CHUNKS = [
  {
    name: "page",
    test: endsWith(
      "storage/page-store",
      "storage/code",
      "ui/choose-language",
      "ui/folds",
      "ui/link",
    ),
  },
  { name: "preact", test: /node_modules[\\/](preact|@preact[\\/]signals)[\\/]/ },
  {
    name: "trace",
    test: endsWith("trace/trace", "trace/narration", "trace/stepping", "trace/insight/scan"),
  },
];
