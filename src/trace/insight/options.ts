/** What a lesson may name in `options`. Each string is the name of a variable of the program. */
export interface PictureOptions {
  range?: [string, string] | false;
  halfOpen?: boolean;
  pivot?: string | false;
  settled?: boolean;
  prefix?: string;
  gap?: string;
  heapSize?: string;
  place?: string;
}
