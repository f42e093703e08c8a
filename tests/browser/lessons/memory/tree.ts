interface Tree {
  key: number;
  left: Tree | null;
  right: Tree | null;
}

function insert(node: Tree | null, key: number): Tree {
  if (node === null) return { key, left: null, right: null };
  if (key < node.key) node.left = insert(node.left, key);
  else node.right = insert(node.right, key);
  return node;
}

let root: Tree | null = null;
for (const key of [4, 2, 6, 1, 3, 7]) root = insert(root, key);
