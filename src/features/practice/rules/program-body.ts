/** The lines inside a program's `main`, without their indentation, and the number of the first. */
export function bodyOf(source: string): { lines: string[]; firstLine: number } {
  const all = source.split("\n");
  const from = all.findIndex((line) => line.startsWith("int main")) + 1;
  const lines = all.slice(from, all.lastIndexOf("}")).map((line) => line.trim());
  return { lines, firstLine: from + 1 };
}
