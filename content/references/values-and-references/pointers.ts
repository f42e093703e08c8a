// #region main
const rex = { age: 3 };

// A second object has to be asked for.
const copy = { age: rex.age };
copy.age = 10;
console.log(rex.age, copy.age);

// Plain assignment gives a second arrow.
const p = rex;
p.age = 4;
console.log(rex.age, copy.age);
// #endregion
