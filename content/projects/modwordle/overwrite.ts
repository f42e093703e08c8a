const shown = "****";
shown[0] = "f";
console.log(shown);
