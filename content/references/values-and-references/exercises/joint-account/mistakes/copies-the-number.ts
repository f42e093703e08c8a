const ann = { balance: 100 };
const ben = { balance: ann.balance };
const cal = { balance: 100 };

console.log(ann, ben, cal);
