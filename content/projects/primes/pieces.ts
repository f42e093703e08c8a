const text = "ada\nben\nchen\n";
const lines = text.split("\n");
console.log(lines.length);
