/** Whether this page is one cell in another site's frame. At build time, no page is. */
export function isEmbed(): boolean {
  return !import.meta.env.SSR && "embed" in document.body.dataset;
}
