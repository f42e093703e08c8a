/** The base paths under which `browserStore` has saved anything at this origin. */
export async function savedCourses(): Promise<string[]> {
  try {
    const databases = (await indexedDB.databases()).map(({ name }) => `${name}:`);
    const names = [...Object.keys(localStorage), ...databases];
    // After a "#" comes the name of something else that a course keeps, such as a marker's changes.
    const bases = names.flatMap((name) => /^stepbook:(\/|\/[^#]*?\/):/.exec(name)?.[1] ?? []);
    return [...new Set(bases)];
  } catch {
    // Storage is blocked.
    return [];
  }
}
