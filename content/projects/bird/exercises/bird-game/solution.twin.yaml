runs:
  - files: { Mixed.txt: { from: ../../Mixed.txt } }
    input: [Mixed.txt, 5, slate, plan, LUFFY, salad, plant]
    draws: [5/10]
    transcript: |
      Word file: Mixed.txt
      Word length: 5
      Rounds played: 0
      Not in the word:
      _ _ _ _ _
      Guess: slate
      s l a t e
      - O O X -
      Rounds played: 1
      Not in the word: e s
      _ l a _ _
      Guess: plan
      Type 5 letters.
      Guess: LUFFY
      l u f f y
      X - - - -
      Rounds played: 2
      Not in the word: e f s u y
      _ l a _ _
      Guess: salad
      s a l a d
      - X X - -
      Rounds played: 3
      Not in the word: d e f s u y
      _ l a _ _
      Guess: plant
      p l a n t
      O O O O O
      You win! Guesses: 4
  - files: { Mixed.txt: { from: ../../Mixed.txt } }
    input: [Mixed.txt, 0, 9, five, "2.5", 1, 8, elephant, ""]
    draws: [1/2]
  - files: { Empty.txt: "" }
    input: [Empty.txt]
  - input: [Nope.txt]
