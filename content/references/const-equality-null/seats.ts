const sold = { row: "F", number: 7 };
const wanted = { row: "F", number: 7 };
const ticket = sold;
console.log(sold === wanted, sold === ticket);
