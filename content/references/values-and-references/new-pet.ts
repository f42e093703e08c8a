let pet = { name: "Rex", age: 3 };
let favourite = pet;
pet.age = 4;
pet = { name: "Tib", age: 1 };
console.log(favourite.name, favourite.age);
