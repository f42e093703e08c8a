const checkCharactersAndPosition = (
  code: string[],
  guess: string[],
): number => code.filter((c, i) => c === guess[i]).length;
