file stream:
  means: An object that reads or writes a file. An `ifstream` reads one in the way that `cin` reads the keyboard, and an `ofstream` writes one in the way that `cout` prints.
  section: part-1-a-word-from-a-file
  only: cpp
  search:
    [
      ifstream,
      ofstream,
      fstream,
      read file,
      read from file,
      reading file,
      file input,
      file io,
      open file,
    ]

end of file:
  means: The point at which a file has nothing more to read. `eof()` becomes true only after a read
    has met it, so test the read itself.
  section: part-1-a-word-from-a-file
  only: cpp
  also: [EOF]

random number:
  means:
    A number from a formula that makes it hard to predict. `Math.random()` gives a fraction that
    is at least 0 and less than 1.
  section: a-fair-draw
  cpp:
    means:
      A number from a formula that makes it hard to predict. `rand() % n` gives one from 0 to `n -
      1`.
  search: [random, rand, Math.random, random number generator, rng]

seed:
  means:
    The value from which random numbers are worked out. The same seed gives the same numbers, so
    call `srand(time(0))` once, at the start of `main`.
  section: a-fair-draw
  only: cpp
  search: [srand, random seed, same random number]

character code:
  means:
    The number that stands for a character. `A` is 65 and `a` is 97, and the other letters follow
    in order.
  section: part-2-letters-are-numbers
  also: [ASCII code]
  search: [ascii, ascii value, char to int, charCodeAt, char]

remainder:
  means: What is left over after dividing one whole number by another. `7 % 3` is 1.
  section: part-3-the-primes
  also: [modulo]
  search: ["%", mod, modulus]

divisor:
  means: A whole number that divides another with no remainder.
  section: part-3-the-primes
  search: [factor]
  everywhere: true

prime:
  means: "A whole number with exactly two divisors: 1 and itself. So 1 is not a prime."
  section: part-3-the-primes
  also: [prime number]
  search: [isPrime]
