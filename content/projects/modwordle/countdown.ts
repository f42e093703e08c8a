let fuel = 3;
while (fuel > 0) {
  fuel--;
  if (fuel === 1) {
    console.log("Landed");
    break;
  }
}
console.log("Crashed");
