/** An immutable stack. Pushing shares what is below, so a move costs the same in a game of any length. */
export type Stack<Item> = Layer<Item> | undefined;

export interface Layer<Item> {
  readonly top: Item;
  readonly rest: Stack<Item>;
  readonly size: number;
}

const sizeOf = (stack: Stack<unknown>): number => stack?.size ?? 0;

export const push = <Item>(stack: Stack<Item>, top: Item): Layer<Item> => ({
  top,
  rest: stack,
  size: sizeOf(stack) + 1,
});

export function topFirst<Item>(stack: Stack<Item>): Item[] {
  const items: Item[] = [];
  for (let layer = stack; layer; layer = layer.rest) items.push(layer.top);
  return items;
}
