/** What any cell needs, whether or not it has a player. */
const CELL_PARTS = [
  /src[\\/]trace[\\/](trace|store|containers|log|codes|colours|int-list|pack|read-\w+|format|values|narration-words)\.ts$/,
  /islands[\\/]console[\\/]\w+\.tsx?$/,
  /islands[\\/]player[\\/](runner\.ts|Menu\.tsx)$/,
  /islands[\\/]views[\\/](registry\.ts|variables[\\/]Frames\.tsx)$/,
  /islands[\\/]cells[\\/](FileList\.tsx|ResetButton\.tsx|use-draft\.ts)$/,
  /islands[\\/]code[\\/](use-highlighted\.ts|escape\.ts|code\.css)$/,
];

// Left to itself the bundler makes a file for each set of modules that islands share. Many are a few
// hundred bytes, which compress badly and count against a lesson's script budget.
export const sharedChunks = {
  // A group takes in what its modules import, unless an earlier group has it.
  groups: [
    {
      name: "page",
      test: /preload-helper|[\\/](page-store|kinds|preferences|course[\\/]link|storage[\\/]progress|frame[\\/](search|search-results|after-recovery))\.ts$/,
    },
    {
      name: "preact",
      test: /node_modules[\\/](preact[\\/](dist|hooks|jsx-runtime)|@preact[\\/]signals)|[\\/](Icon\.tsx|use-lazy\.ts|reveal\.ts|reader\.ts)$/,
    },
    { name: "cell", test: new RegExp(CELL_PARTS.map(({ source }) => source).join("|")) },
    {
      name: "insight",
      test: /src[\\/]trace[\\/](work|insight[\\/]\w+)\.ts$/,
    },
    { name: "player", test: /src[\\/]islands[\\/]stepper[\\/]Stepper\.tsx$/ },
    { name: "scene", test: /views[\\/]arrays[\\/](measures|survey|tones)\.ts$/ },
    {
      name: "cell-tools",
      test: /src[\\/]islands[\\/]\w+[\\/](CellMenu|LazyPlayer|StaticCode)\.tsx$/,
    },
    { name: "editable", test: /src[\\/]islands[\\/]editor[\\/](Editor|EditableCode)\.tsx$/ },
  ],
};

const ONLY_SIGNAL = "\0stepbook:only-signal";

/**
 * Astro's Preact client imports the whole of the signals package, for the sake of one function.
 * That would keep the bundler from dropping the parts that nothing uses.
 *
 * @returns {import("vite").Plugin}
 */
export function leanSignals() {
  return {
    name: "stepbook:lean-signals",
    enforce: "pre",
    apply: "build",
    resolveId: {
      filter: { id: /^@preact\/signals$/ },
      handler: (_id, importer) =>
        importer?.endsWith("@astrojs/preact/dist/client.js") ? ONLY_SIGNAL : null,
    },
    load: (id) => (id === ONLY_SIGNAL ? 'export { signal } from "@preact/signals";' : null),
  };
}
