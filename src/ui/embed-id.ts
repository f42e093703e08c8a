/** A cell's course-wide id, as it stands in the address `/embed/<id>/`. */
export function embedId(cellId: string): string {
  return cellId.replaceAll("/", "-");
}
