function swap(a: number, b: number) {
  const held = a;
  a = b;
  b = held;
}

let x = 1;
let y = 2;
swap(x, y);
console.log(x, y);
