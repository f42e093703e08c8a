let pet = { name: "Rex", age: 3 };
let favourite = pet;

// Follow the arrow.
pet.age = 4;

// Move one arrow, and then the other.
pet = { name: "Tib", age: 1 };
favourite = pet;
