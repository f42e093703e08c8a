interface Seat {
  number: number;
}

let seat: Seat | null = null;
console.log(seat.number);
