let a = 5;
let b = a;
b = 6;

let c = [5, 5, 5];
let d = c;
d[0] = 6;
