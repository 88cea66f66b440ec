// The iterable that `TerminalShellExecution.read()` gives keeps every chunk until the command ends,
// and an agent prints all day. No API drops them, but its iterator reads them by a rising index, so
// those that were read can be blanked. This file alone knows that.

/** Hands on each chunk, and keeps none. */
export async function readAndDrop(
  stream: AsyncIterable<string>,
  onChunk: (chunk: string) => void,
): Promise<void> {
  // The field is `_results`, but Code 1.99 mangles its name. It is the only array there.
  const kept = Object.values(stream).find((field): field is unknown[] => Array.isArray(field));
  const iterator = stream[Symbol.asyncIterator]();
  let index = 0;
  const take = (next: IteratorResult<string>): boolean => {
    if (!next.done) {
      if (kept?.[index] === next.value) {
        kept[index] = '';
      }
      index++;
      onChunk(next.value);
    }
    return !next.done;
  };
  // A `for await` would hold on to the last chunk, which can be all that a command has printed.
  for (let hasMore = true; hasMore;) {
    hasMore = await iterator.next().then(take);
  }
}
