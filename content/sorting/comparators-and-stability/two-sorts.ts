const birds = ["wren", "owl", "kite", "jay", "crow"];
// With no comparator: alphabetical order.
birds.sort();
birds.sort((x, y) => x.length - y.length);
console.log(birds.join(" "));
