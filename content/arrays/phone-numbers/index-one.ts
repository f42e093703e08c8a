const phones = [5550142, 5550117, 5550168];
console.log(phones[1]);
