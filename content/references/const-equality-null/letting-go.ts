const empty = {};
let mine: object | null = { row: "F", number: 7 };
let yours: object | null = mine;

mine = null;
yours = null;
