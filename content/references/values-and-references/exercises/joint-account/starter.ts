const ann = { balance: 100 };
const ben = { balance: 100 };
const cal = ben;

console.log(ann, ben, cal);
