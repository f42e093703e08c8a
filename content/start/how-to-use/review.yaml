topics:
  steady: Following a loop by hand
  division: Division in TypeScript
  past-the-end: Reading past the end of an array
