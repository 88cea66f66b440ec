export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function mean(numbers: number[]): number {
  return sum(numbers) / numbers.length;
}

export function median(numbers: number[]): number {
  return numbers.toSorted((first, second) => first - second)[numbers.length >> 1]!;
}

/** Works on so many items at a time. The results are in the items' order. */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  // The jobs share one iterator, so each item goes to only one of them.
  const waiting = items.entries();
  const job = async (): Promise<void> => {
    for (const [at, item] of waiting) {
      results[at] = await work(item);
    }
  };
  await Promise.all(Array.from({ length: jobs }, job));
  return results;
}
