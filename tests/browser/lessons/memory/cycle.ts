interface Ring {
  id: number;
  next?: Ring;
}

let a: Ring | null = { id: 1 };
a.next = { id: 2, next: { id: 3, next: a } };
const alone: Ring = { id: 9 };
alone.next = alone;
a = null;
console.log(a);
