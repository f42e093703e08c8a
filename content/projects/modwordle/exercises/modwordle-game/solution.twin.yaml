runs:
  - files: { Words.txt: { from: ../../Words.txt } }
    input: [Words.txt, fine, fear, four]
    draws: [17/40]
    transcript: |
      Enter the filename of the word database? Words.txt
      Initiating modWordle
      Word: four
      Guess 1: fine
      Progress: f***
      Guess 2: fear
      Progress: f**r
      Guess 3: four
      Progress: four
      You win!! You guessed the word in 3 attempts.
  - input: [Nope.txt]
    transcript: |
      Enter the filename of the word database? Nope.txt
      Unable to open Nope.txt file.
      Terminating the program...
  - files: { One.txt: four }
    input: [One.txt, fives, "", ruof, oooo, fine, fear, foul]
    draws: [0/1]
  - files: { One.txt: four }
    input: [One.txt, four]
    draws: [0/1]
