const ann = { balance: 100 };
const ben = ann;
const cal = ben;

console.log(ann, ben, cal);
