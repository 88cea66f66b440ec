// Usage: node job.cjs NAME [EXIT_CODE or SIGNAL]. It ends when a file NAME appears, and prints any file
// NAME.print, so nothing depends on the machine's speed.
const { appendFileSync, existsSync, readFileSync, renameSync, rmSync } = require('node:fs');

const [name, ending = ''] = process.argv.slice(2);

if (name === 'screen') {
  process.stdout.write('\x1b[?1049h');
} else if (name === 'polite') {
  process.on('SIGINT', () => process.exit(0));
} else if (name.startsWith('agent')) {
  process.stdin.setRawMode(true).on('data', (keys) => appendFileSync(`${name}.keys`, keys));
}

setInterval(() => {
  if (existsSync(`${name}.print`)) {
    renameSync(`${name}.print`, `${name}.printed`);
    process.stdout.write(readFileSync(`${name}.printed`));
  }
  if (existsSync(name)) {
    rmSync(name);
    if (ending.startsWith('SIG')) {
      process.kill(process.pid, ending);
    }
    process.exit(Number(ending) || 0);
  }
}, 50);
