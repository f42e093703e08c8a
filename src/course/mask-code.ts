/** A lesson with its code struck out, so that a search finds only prose and tags, in their places. */
export function maskCode(lesson: string): string {
  return lesson.replace(/```[^]*?```|`[^`\n]*`/g, (code) => code.replace(/[^\n]/g, "~"));
}
