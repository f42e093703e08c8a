runs:
  - files: { Names.txt: { from: ../../Names.txt } }
    input: [Names.txt]
    draws: [4/40]
    transcript: |
      Enter the filename of the word database? Names.txt
      Selected word = andy
      Integer value of the word andy = 24
      Expected prime numbers = 2, 3, 5, 7, 11, 13, 17, 19, 23,
  - input: [Nope.txt]
    transcript: |
      Enter the filename of the word database? Nope.txt
      Unable to open Nope.txt file.
      Terminating the program...
  - files: { Ends.txt: "area\nzz" }
    input: [Ends.txt]
    draws: [0/2]
  - files: { Ends.txt: "area\nzz" }
    input: [Ends.txt]
    draws: [1/2]
