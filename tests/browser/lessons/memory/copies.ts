const ada = {
  name: "Ada",
  home: { city: "London" },
  marks: [90, 85],
};
const twin = { ...ada };
twin.name = "Eve";
twin.marks.push(70);
