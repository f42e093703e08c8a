function countdown(n: number): void {
  if (n === 0) return;
  console.log("down", n);
  countdown(n - 1);
  console.log("up", n);
}

countdown(2);
