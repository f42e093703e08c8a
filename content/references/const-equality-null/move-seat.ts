const seat = { row: "F", number: 7 };
seat.number = 8;
seat = { row: "A", number: 1 };
