const marks = [62, 48, 75];
const backup = marks;
marks[1] = 90;
console.log(backup[1]);
