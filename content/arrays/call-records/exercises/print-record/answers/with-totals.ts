const sum = (a: number[]) => a.reduce((x, y) => x + y);

function printArray(table: number[][]): void {
  console.log("Day 1 2 3 4 5 6 7 | all");
  table.forEach((row, i) => {
    console.log(
      `${i + 11}: ${row.join(",")} | ${sum(row)}`,
    );
  });
  const days = table[0].map((_, day) =>
    sum(table.map((row) => row[day])),
  );
  console.log("Total", days.join(" "));
}
