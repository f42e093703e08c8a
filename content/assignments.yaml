# The assignments that come with the book. A course sets one by naming its id under `assignments`
# in course.yaml, as docs/assignments.md describes.
- id: arrays-and-mastermind
  title: Arrays and Mastermind
  summary: Keep a week of phone records in arrays, then build the code-breaking game.
  parts:
    phone-numbers: 7.5
    print-array: 7.5
    call-record: 5
    print-record: 5
    randomize-list: 7.5
    count-calls: 7.5
    random-char: 10
    make-code: 10
    read-input: 10
    check-position: 5
    check-characters: 5
    print-code: 5
    play-mastermind: 15

- id: primes-and-modwordle
  title: Primes and modWordle
  summary: Two whole programs that begin by drawing a word from a file.
  parts:
    word-primes: { points: 20, file: hw3A }
    modwordle-game: { points: 20, file: hw3B }

- id: bird
  title: Bird
  summary: Load, sort and search a dynamic array of words, then build a guessing game on it.
  parts:
    bird-load: 15
    bird-sort: 15
    bird-search: 15
    bird-marks: 15
    bird-game: { points: 40, file: bird }
