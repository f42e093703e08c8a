topics:
  toy: Narrowing down the possible codes
