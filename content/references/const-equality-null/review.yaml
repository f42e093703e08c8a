topics:
  same-seat: Testing for equality
  const: What const prevents
  "null": "Null"
