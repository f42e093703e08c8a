// #region list
const phones = ["07700 900123", "020 7946 0958"];
console.log(phones[0]);
// #endregion
