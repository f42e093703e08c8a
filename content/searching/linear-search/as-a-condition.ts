import { linearSearch } from "stepbook/algorithms/linear-search";

const coats = [14, 3, 27, 9];
for (const ticket of [14, 20]) {
  if (linearSearch(coats, ticket)) {
    console.log(ticket, "is here");
  } else {
    console.log(ticket, "is missing");
  }
}
