/** A square soup as RLE: xorshift32 from seed 1, one draw a cell, alive when the top bit is set. */
export function soupRle(side: number, rule = 'B3/S23'): string {
  let random = 1;
  const rows = Array.from({ length: side }, () => {
    let cells = '';
    for (let x = 0; x < side; x++) {
      random ^= random << 13;
      random ^= random >>> 17;
      random ^= random << 5;
      cells += random < 0 ? 'o' : 'b';
    }
    return cells.replace(/b+$/, '').replace(/bb+|oo+/g, (run) => `${run.length}${run.charAt(0)}`);
  });
  const body = `${rows.join('$')}!`.replace(/.{1,69}\D/g, '$&\n');
  return `x = ${side}, y = ${side}, rule = ${rule}\n${body}\n`;
}
