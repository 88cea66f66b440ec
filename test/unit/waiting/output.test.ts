import fc from 'fast-check';
import assert from 'node:assert/strict';
import { agentInTitle, withoutPrompt } from '../../../src/host/waiting/sources/agentTitles';
import { OutputScanner } from '../../../src/host/waiting/sources/outputScanner';
import { readAndDrop } from '../../../src/host/waiting/sources/outputStream';
import { FakeClock } from '../../support/fakeContext';
import { holds } from '../../support/seeded';

function scanned(...chunks: string[]) {
  const titles: string[] = [];
  const scanner = new OutputScanner(new FakeClock(), (title) => titles.push(title));
  chunks.forEach((chunk) => scanner.scan(chunk));
  return {
    titles,
    awaitsKeys: scanner.awaitsKeys,
    wasInterrupted: scanner.interruptedAt !== undefined,
  };
}

describe("a terminal's output", () => {
  it('gives each title once, wherever it is cut into chunks', () => {
    const filler = '🙂x'.repeat(900);
    const text = `a\x1b]0;◐ one\x07${filler}\x1b]2;two\x1b\\\x1b]8;;link\x07\x1b]0;\x07${filler}\x1b[?1049h`;
    const cuts = fc.array(
      fc.oneof(fc.nat(text.length), fc.nat(12), fc.integer({ min: 2705, max: 2740 })),
    );
    holds(
      200,
      fc.property(cuts, (places) => {
        const starts = [0, ...places.sort((one, other) => one - other)];
        const { titles, awaitsKeys } = scanned(
          ...starts.map((start, at) => text.slice(start, starts[at + 1])),
        );
        assert.deepEqual([titles, awaitsKeys], [['◐ one', 'two', ''], true]);
      }),
    );
  });

  it('tells a prompt from progress', () => {
    const prompts = [
      'shop=# ',
      '>>> ',
      '\x1b[1G\x1b[0J> \x1b[3G',
      '(gdb) ',
      'me@host ~ % ',
      '\x1b[?2004hλ',
      'Password: ',
    ];
    const progress = [
      '[ 45%] Building\r\n',
      'tests/a.py ....',
      ' 45% ',
      '> build\r\n',
      '\x1b[?2004l\r',
      'done\n\x1b]633;D;0\x07$ ',
    ];
    assert.deepEqual(
      prompts.filter((text) => !scanned('Hello\r\n', text, 'e', 'x').awaitsKeys),
      [],
    );
    assert.deepEqual(
      progress.filter((text) => scanned(text).awaitsKeys),
      [],
    );
    assert.ok(!scanned('Password: ', '\r\n', 'Compiling').awaitsKeys);
  });

  it('shows Ctrl+C, which a mention of it is not', () => {
    const texts = [
      '^C',
      'line 5\r\n^Cline 6\r\n',
      '45% ^C\r\n',
      '..^CTraceback',
      'Press ^C to stop\r\n',
      'the "^C" key',
    ];
    assert.deepEqual(
      texts.map((text) => scanned(text).wasInterrupted),
      [true, true, true, true, false, false],
    );
  });

  it('is dropped as it is read, whatever the field is called, and is read with no such field too', async () => {
    for (const field of ['_results', 'b', undefined]) {
      const chunks = ['one', 'two'];
      const other = ['not', 'ours'];
      const stream = {
        [field ?? 'other']: field ? chunks : other,
        async *[Symbol.asyncIterator]() {
          yield* chunks;
        },
      };
      const read: string[] = [];
      await readAndDrop(stream, (chunk) => read.push(chunk));
      assert.deepEqual(
        [read, chunks, other],
        [['one', 'two'], field ? ['', ''] : ['one', 'two'], ['not', 'ours']],
      );
    }
  });
});

describe("an agent's title", () => {
  function statesOf(...titles: string[]) {
    let known: string | undefined;
    return titles.map((title) => {
      const found = agentInTitle(title, known);
      known = found?.name ?? known;
      return found && `${found.name} ${found.state}`;
    });
  }

  it('gives the states of Gemini', () => {
    const titles = [
      '◇  Ready (a)',
      '✦  Working… (a)',
      '✦  Reading files (a)',
      '⏲  Working… (a)',
      '✋  Action Required (a)',
    ];
    assert.deepEqual(
      statesOf(...titles.map((title) => title.padEnd(80))),
      ['done', 'working', 'working', 'working', 'needsYou'].map((state) => `Gemini ${state}`),
    );
  });

  it('gives the states of Codex, whose idle title is the bare project', () => {
    assert.deepEqual(
      statesOf('shop', '⠧ shop', '[ ! ] Action Required', '[ . ] Action Required | shop', '쇼핑'),
      [undefined, ...['working', 'needsYou', 'needsYou', 'done'].map((state) => `Codex ${state}`)],
    );
  });

  it("gives the states of Claude, also with its older spinner, which is like Codex's", () => {
    assert.deepEqual(
      statesOf('✳ Claude Code', '◓ Fix it', '⠋ Fix it', '⠐ Fix it', '✳ Fix it'),
      ['stopped', 'working', 'working', 'working', 'stopped'].map((state) => `Claude ${state}`),
    );
  });

  it('says nothing when none matches', () => {
    const titles = [
      'me@host: ~',
      'vim a.ts',
      'Gemini CLI (shop)',
      '✦ starship',
      'Working…',
      '',
      '◐',
    ];
    assert.deepEqual(
      titles.filter((title) => agentInTitle(title)),
      [],
    );
    assert.deepEqual(statesOf('◐ Fix it', 'Fix it'), ['Claude working', undefined]);
  });
});

describe('a command line', () => {
  it("is shown as an agent's name if it starts one, since it may hold a prompt", () => {
    const lines = [
      'claude -p "secret"',
      'echo secret | ~/bin/claude -p',
      'cd a && KEY=1 npx -y @openai/codex@latest exec secret',
      'gemini.cmd secret',
      'npx @google/gemini-cli',
    ];
    assert.deepEqual(lines.map(withoutPrompt), ['Claude', 'Claude', 'Codex', 'Gemini', 'Gemini']);
  });

  it('is otherwise left as it is', () => {
    const lines = [
      'cd gemini && make',
      'pytest tests/claude',
      'git checkout codex/fix',
      'claudette',
      '('.repeat(50_000),
    ];
    assert.deepEqual(lines.map(withoutPrompt), lines);
  });
});
