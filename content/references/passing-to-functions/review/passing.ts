function change(a: number[], n: number) {
  a[0]++;
  n += 10;
  a = [n];
}

export function show(x: number, y: number) {
  const list = [x];
  change(list, y);
  console.log(list[0], y);
}
