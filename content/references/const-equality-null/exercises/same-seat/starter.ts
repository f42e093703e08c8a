interface Seat {
  row: string;
  number: number;
}

function clash(a: Seat | null, b: Seat | null): boolean {
  return a === b;
}

const sold = { row: "F", number: 7 };
console.log(clash(sold, { row: "F", number: 7 }));
console.log(clash(sold, { row: "G", number: 7 }));
