interface Seat {
  row: string;
  number: number;
}

function clash(a: Seat | null, b: Seat | null): boolean {
  if (a === null || b === null) {
    return a === b;
  }
  return a.row === b.row && a.number === b.number;
}

const sold = { row: "F", number: 7 };
console.log(clash(sold, { row: "F", number: 7 }));
console.log(clash(sold, { row: "G", number: 7 }));
