const ann = { balance: 100 };
const ben = ann;
const cal = { balance: 100 };

console.log(ann, ben, cal);
