import { warmerDays } from "./warmer";

console.log(warmerDays([12, 15, 11, 14, 18, 18, 16]));
