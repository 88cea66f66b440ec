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

interface Parts {
  program: string;
  subcommand: string;
  isBare: boolean;
  has: (word: RegExp) => boolean;
}

export function isOpenEnded(commandLine: string): boolean {
  const unquoted = commandLine.toLowerCase().replace(/"[^"]*"|'[^']*'/g, 'quoted');
  const pipelines = unquoted.split(/&&|\|\||[;\n]/);
  return pipelines.some((pipeline) =>
    pipeline
      .split('|')
      .map(wordsOf)
      .some(
        (command, _, all) => waitsForEver(command) || (all.length === 1 && waitsForUser(command)),
      ),
  );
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

function partsOf([path = '', ...rest]: string[]): Parts {
  const operands = rest.filter((word) => !word.startsWith('-'));
  return {
    program: path.replace(/^.*[\\/]|\.(exe|cmd|bat)$/g, ''),
    subcommand: operands.find((word) => !FILLERS.has(word)) ?? '',
    isBare: rest.length === 0,
    has: (flag) => rest.some((word) => flag.test(word)),
  };
}

function waitsForEver(command: string[]): boolean {
  const { program, subcommand, has } = partsOf(command);
  const script = subcommand.split(':');
  // In `./deploy.sh dev` the word is an argument, and `dev:build` is a build.
  const isServing =
    SUBCOMMANDS.has(script[0]!) && !program.endsWith('.sh') && !/build|test/.test(subcommand);
  const follows = (program === 'tail' || subcommand === 'logs') && has(/^(-\w*f|--follow)$/);
  const staysUp =
    /^(docker|podman)/.test(program) && subcommand === 'up' && !has(/^(-d|--detach)$/);
  return (
    PROGRAMS.has(program) ||
    isServing ||
    script.includes('watch') ||
    has(/^(--watch(all)?(=true)?|-it|-ti|--interactive)$/) ||
    (program === 'tsc' && has(/^-w$/)) ||
    (['rails', 'hugo'].includes(program) && /^s(erver)?$/.test(subcommand)) ||
    (program === 'flask' && has(/^run$/)) ||
    follows ||
    staysUp
  );
}

/** These wait only when they have the terminal, and not within a pipe. */
function waitsForUser(command: string[]): boolean {
  const { program, subcommand, isBare, has } = partsOf(command);
  const pages = GIT_PAGERS.has(subcommand) && !has(/^(--exit-code|--quiet|--no-pager)$/);
  const asksForMessage = subcommand === 'commit' && !has(/^(-\w*[mf]|--message.*|--no-edit)$/);
  const isGitWaiting = pages || asksForMessage || has(/^(-i|-p|--patch)$/);
  return (WHEN_BARE.has(program) && isBare) || (program === 'git' && isGitWaiting);
}
