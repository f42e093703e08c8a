interface Link {
  prev: Link | null;
  value: string;
  next: Link | null;
}

const head: Link = { prev: null, value: "a", next: null };
const tail: Link = { prev: head, value: "c", next: null };
head.next = tail;
const fresh: Link = { prev: head, value: "b", next: tail };
head.next = fresh;
tail.prev = fresh;
