// #region main
interface ListNode {
  value: number;
  next: ListNode | null;
}

let head: ListNode | null = null;
for (let value = 30; value > 0; value -= 10) {
  head = { value: value, next: head };
}

for (let p = head; p !== null; p = p.next) {
  console.log(p.value);
}
// #endregion
