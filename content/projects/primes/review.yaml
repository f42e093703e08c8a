topics:
  pieces: Reading the lines of a file
  until-eof: Reading the lines of a file
  one: Divisors and primes
