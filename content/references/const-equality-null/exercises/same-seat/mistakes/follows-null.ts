interface Seat {
  row: string;
  number: number;
}

function clash(a: Seat | null, b: Seat | null): boolean {
  if (a === null) return false;
  const other = b as Seat;
  return a.row === other.row && a.number === other.number;
}

const sold = { row: "F", number: 7 };
console.log(clash(sold, { row: "F", number: 7 }));
console.log(clash(sold, { row: "G", number: 7 }));
