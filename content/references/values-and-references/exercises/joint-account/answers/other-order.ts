const cal = { balance: 100 };
const joint = { balance: cal.balance };
const ben = joint;
const ann = joint;
