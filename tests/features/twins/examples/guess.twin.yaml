typescript: guess-driver.ts
runs:
  - files: { Words.txt: bird }
    input: [bird]
    draws: [2/4]
  - files: { Words.txt: { from: one-word.txt } }
    input: [bird]
    draws: [4/5]
  - {}
