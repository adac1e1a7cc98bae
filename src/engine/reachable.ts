/** The roots, and all that they lead to in any number of steps, in the order met. */
export function reachableFrom<Item>(roots: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const reached = new Set(roots);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}
