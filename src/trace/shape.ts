/** How the objects of one type lie in memory. Sizes and offsets are in bytes. */
export interface Shape {
  /** As the program would write it: `int[5]`, `Node`, `vector<string>`. */
  type: string;
  size: number;
  /** Of an array or block; or the values of a map or set. */
  item?: { type: string; size: number };
  fields?: { name: string; type: string; offset: number; size: number }[];
  /** Of an object that lives until the program releases it: `new[]` and `delete[]`, say. */
  allocator?: { make: string; release: string };
  /** A block of one value that is no array, as `new int` makes. Its length is 1. */
  isSingle?: boolean;
}
