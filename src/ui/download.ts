/** Hands the reader a file. */
export function download(
  name: string,
  contents: string | Uint8Array<ArrayBuffer>,
  type = "text/plain",
): void {
  const charset = typeof contents === "string" ? ";charset=utf-8" : "";
  const href = URL.createObjectURL(new Blob([contents], { type: type + charset }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
