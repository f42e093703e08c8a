// Left to itself the bundler makes a file for each set of modules that islands share. Many are a few
// hundred bytes, which compress badly and count against a lesson's script budget.
export const sharedChunks = {
  // A group takes in what its modules import, unless an earlier group has it.
  groups: [
    {
      name: "page",
      test: /preload-helper|[\\/](page-store|kinds|preferences|course[\\/]link)\.ts$/,
    },
    {
      name: "preact",
      test: /node_modules[\\/](preact[\\/](dist|hooks|jsx-runtime)|@preact[\\/]signals)|[\\/](Icon\.tsx|use-lazy\.ts|reveal\.ts|reader\.ts)$/,
    },
    {
      name: "trace",
      test: /src[\\/]trace[\\/](trace|store|log|codes|int-list|pack|read-\w+|format|values)\.ts$/,
    },
    {
      name: "cell",
      test: /src[\\/]islands[\\/](console[\\/]\w+\.tsx?|player[\\/]runner\.ts|cells[\\/](FileList\.tsx|ResetButton\.tsx|use-draft\.ts)|code[\\/](use-highlighted\.ts|escape\.ts|StaticCode\.tsx|code\.css))$/,
    },
    { name: "stage-parts", test: /[\\/](Menu\.tsx|Frames\.tsx|registry\.ts|narration-words\.ts)$/ },
    { name: "cell-tools", test: /src[\\/]islands[\\/]cells[\\/](CellMenu|LazyPlayer)\.tsx$/ },
    { name: "editable", test: /src[\\/]islands[\\/]editor[\\/](Editor|EditableCode)\.tsx$/ },
  ],
};
