const minutes = [10, 20, 30];

let total = 0;
for (let i = 0; i <= minutes.length; i++) {
  total = total + minutes[i];
}
console.log(total);
