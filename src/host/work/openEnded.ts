// Tells the commands that nobody waits for: servers, watchers and interactive programs.

const words = (text: string): Set<string> => new Set(text.split(' '));

const PROGRAMS = words(
  'vi vim nvim nano emacs hx micro less more man top htop btop watch tmux screen ssh mosh telnet ' +
    'ftp sftp fzf lazygit tig k9s gdb lldb su nodemon serve http-server live-server uvicorn gunicorn ' +
    'jupyter ngrok redis-server mongod webpack-dev-server',
);
/** Without an argument, each of these waits for input or for changes. */
const WHEN_BARE = words(
  'python python3 ipython node deno irb ghci bash zsh sh fish pwsh powershell cmd wsl cat psql mysql ' +
    'sqlite3 redis-cli mongosh vite vitest',
);
/** They run the command that follows them. */
const WRAPPERS = words('sudo time env nice nohup npx bunx');
/** They come between a tool and the name of what it is to do. */
const FILLERS = words('run run-script exec compose manage.py artisan');
const SUBCOMMANDS = words(
  'dev start serve runserver preview storybook http.server port-forward repl console shell bootrun',
);
const GIT_PAGERS = words('log diff show blame');

export function isOpenEnded(commandLine: string): boolean {
  const unquoted = commandLine.toLowerCase().replace(/"[^"]*"|'[^']*'/g, 'quoted');
  return unquoted.split(/&&|[;|\n]/).some((command) => isOpenEndedCommand(wordsOf(command)));
}

/** A task's name is prose, such as "npm: test:watch" or "Start dev server". */
export function isOpenEndedName(name: string): boolean {
  return /\b(watch(er)?|serve)\b|\b(dev|start|run|web) server\b|^(\w+: )?(dev|start)\b(?!.*\b(build|tests?)\b)/i.test(
    name,
  );
}

function wordsOf(command: string): string[] {
  const all = command.trim().split(/\s+/);
  const first = all.findIndex((word) => !WRAPPERS.has(word) && !/^(\w+=|-)/.test(word));
  return first < 0 ? [] : all.slice(first);
}

function isOpenEndedCommand([path = '', ...rest]: string[]): boolean {
  const program = path.replace(/^.*[\\/]|\.(exe|cmd|bat)$/g, '');
  const operands = rest.filter((word) => !word.startsWith('-'));
  const subcommand = operands.find((word) => !FILLERS.has(word)) ?? '';
  const scriptParts = subcommand.split(':');
  const has = (flag: RegExp): boolean => rest.some((word) => flag.test(word));

  const follows = (program === 'tail' || subcommand === 'logs') && has(/^(-\w*f|--follow)$/);
  const staysUp =
    /^(docker|podman)/.test(program) && subcommand === 'up' && !has(/^(-d|--detach)$/);
  const asksForMessage = subcommand === 'commit' && !has(/^(-\w*[mf]|--message.*|--no-edit)$/);
  const isGitWaiting = GIT_PAGERS.has(subcommand) || asksForMessage || has(/^(-i|-p|--patch)$/);
  return (
    PROGRAMS.has(program) ||
    (WHEN_BARE.has(program) && rest.length === 0) ||
    SUBCOMMANDS.has(scriptParts[0]!) ||
    scriptParts.includes('watch') ||
    has(/^(--watch(all)?(=true)?|-it|-ti|--interactive)$/) ||
    (program === 'tsc' && has(/^-w$/)) ||
    (['rails', 'hugo'].includes(program) && /^s(erver)?$/.test(subcommand)) ||
    (program === 'flask' && operands.includes('run')) ||
    (program === 'git' && isGitWaiting) ||
    follows ||
    staysUp
  );
}
