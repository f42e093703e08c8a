interface Time {
  hour: number;
  minute: number;
}

function earlier(x: Time, y: Time): boolean {
  return x.hour < y.hour || x.minute < y.minute;
}

const breakfast = { hour: 7, minute: 45 };
const lunch = { hour: 13, minute: 15 };
console.log(
  earlier(breakfast, lunch),
  earlier(lunch, breakfast),
);
