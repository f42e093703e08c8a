import { copiesAdding } from "./adding.ts";

function withCommas(n: number): string {
  return String(n).replace(/\B(?=(\d{3})+$)/g, ",");
}

function adding(extra: number, pushes: number) {
  return withCommas(copiesAdding(extra, pushes));
}

function doubling(pushes: number) {
  let copies = 0;
  for (let full = 1; full < pushes; full *= 2) {
    copies += full;
  }
  return withCommas(copies);
}
