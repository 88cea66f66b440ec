const PAGE: usize = 65536;

/** Gives the address of so many zero bytes, in pages of their own. They are never freed. */
export function reserve(bytes: usize): usize {
  return <usize>memory.grow(<i32>((bytes + PAGE - 1) / PAGE)) * PAGE;
}
