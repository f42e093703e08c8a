const tills = new Array(3).fill([]);
tills[0].push("Ann");
console.log(
  tills[0].length,
  tills[1].length,
  tills[2].length,
);
