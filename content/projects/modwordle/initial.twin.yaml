runs:
  - input: [mei chen]
  - input: [""]
