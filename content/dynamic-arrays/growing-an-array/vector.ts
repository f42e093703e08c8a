import { alloc, free } from "stepbook";

// #region class
class Vector {
  size = 0;
  capacity = 1;
  data = alloc<number>(1);

  push(value: number) {
    if (this.size === this.capacity) {
      const bigger = alloc<number>(2 * this.capacity);
      for (let i = 0; i < this.size; i++) {
        bigger[i] = this.data[i];
      }
      free(this.data);
      this.data = bigger;
      this.capacity *= 2;
    }
    this.data[this.size] = value;
    this.size++;
  }

  dispose() {
    free(this.data);
  }
}
// #endregion

const v = new Vector();
for (let i = 1; i <= 5; i++) {
  v.push(10 * i);
  console.log(
    v.size,
    v.capacity,
    v.data[0],
    v.data[i - 1],
  );
}
v.dispose();
