import { totalMinutes } from "./total";

console.log(totalMinutes([12, 40, 7, 25, 16]));
