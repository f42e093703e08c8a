// #region half
console.log(7 / 2);
// #endregion
