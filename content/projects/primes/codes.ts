const word = "lazy";
for (let i = 0; i < word.length; i++) {
  const code = word.charCodeAt(i);
  console.log(word[i], code, code - 97);
}
