const typed = "07700900123";
const mobile = Number(typed);
console.log(mobile);
