runs:
  - files: { Names.txt: { from: Names.txt } }
