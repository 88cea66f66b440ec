import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import assert from 'node:assert/strict';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { withHooks, withoutHooks } from '../../../src/host/waiting/connect/hookFile';
import { HookSignals } from '../../../src/host/waiting/sources/hookSignals';
import { report } from '../../../src/platform/hooks/report';
import { holds } from '../../support/seeded';

const ours = (home: string) => ({
  hooks: [{ type: 'command', command: `sh '${home}/.recess/report.sh' claude` }],
});
const ENTRIES = { Stop: ours('/home/me'), UserPromptSubmit: ours('/home/me') };
const ENTRIES_AS_LISTS = { Stop: [ENTRIES.Stop], UserPromptSubmit: [ENTRIES.Stop] };
const THEIRS = { matcher: 'Bash', hooks: [{ type: 'command', command: 'say done' }] };

describe("an agent's file", () => {
  const FILES = {
    'an empty object': '{}\n',
    'one line': '{"model":"opus","hooks":{"Stop":[{"hooks":[]}]}}',
    'tabs, CRLF and a byte order mark':
      '\ufeff{\r\n\t"model": "é",\r\n\t"big": 12345678901234567890\r\n}\r\n',
    comments: '// Mine\n{\n  "a": [1, 2], /* b */\n  "c": 1.0 // the last\n}\n',
    'only a comment': '{\n  // Nothing yet\n}',
  };
  for (const [name, text] of Object.entries(FILES)) {
    it(`with ${name} gains the hooks once, and is the same to the byte without them`, () => {
      const connected = withHooks(text, ENTRIES);
      const errors = [];
      assert.deepEqual(
        parse(connected.replace('\ufeff', ''), errors).hooks.Stop.at(-1),
        ENTRIES.Stop,
      );
      assert.deepEqual(errors, []);
      assert.equal(/[^\r]\n/.test(connected), !text.includes('\r\n'));
      assert.equal(withHooks(connected, ENTRIES), connected);
      assert.equal(withoutHooks(connected), text);
    });
  }

  it('keeps whatever else it holds', () => {
    const others = fc.dictionary(
      fc.string().filter((key) => key !== 'hooks'),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const hooks = fc.option(
      fc.dictionary(fc.constantFrom('Stop', 'PreToolUse'), fc.constant([THEIRS]), { minKeys: 1 }),
      { nil: undefined },
    );
    holds(
      200,
      fc.property(others, hooks, fc.constantFrom(0, 2, 4, '\t'), (settings, own, indent) => {
        const text = JSON.stringify({ hooks: own, ...settings }, undefined, indent);
        const connected = withHooks(text, ENTRIES);
        assert.deepEqual(JSON.parse(connected).hooks.Stop, [...(own?.Stop ?? []), ENTRIES.Stop]);
        assert.equal(withoutHooks(connected), text);
      }),
    );
  });

  it("loses only Recess's hooks after the user has moved them, or added to them", () => {
    const shared = { hooks: [...ours('/old').hooks, ...THEIRS.hooks] };
    const text = JSON.stringify(
      { hooks: { Stop: [ours('/a'), THEIRS, ours('/b'), shared] }, z: 1 },
      undefined,
      2,
    );
    assert.deepEqual(JSON.parse(withoutHooks(text)), {
      hooks: { Stop: [THEIRS, { hooks: THEIRS.hooks }] },
      z: 1,
    });
    const commented = `{"hooks": {"Stop": [1, // mine\n${JSON.stringify(ours('/a'))}, 2]}}`;
    assert.deepEqual(parse(withoutHooks(commented)), { hooks: { Stop: [1, 2] } });
  });

  it('is made, with a version where one is needed, if it is blank', () => {
    assert.deepEqual(JSON.parse(withHooks(' \n', ENTRIES, true)), {
      version: 1,
      hooks: ENTRIES_AS_LISTS,
    });
    assert.equal(withoutHooks(withHooks('', ENTRIES, true), true), withHooks('', {}, true));
  });

  it('is refused, with the cause, if it is not what the agent reads', () => {
    const BAD = {
      '{\n"a": 1,\n}': /not valid JSON/,
      '{"a": ': /not valid JSON/,
      '[]': /one JSON object/,
      '{"hooks": []}': /an object/,
      '{"hooks": {"Stop": {}}}': /"Stop" should be a list/,
    };
    for (const [text, cause] of Object.entries(BAD)) {
      assert.throws(() => withHooks(text, ENTRIES), cause);
    }
  });
});

describe("a hook's signal", () => {
  let root: string;
  const inherited = process.env.RECESS_WINDOW;
  beforeEach(() => (root = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'recess-hooks-')))));
  afterEach(() => {
    rmSync(root, { recursive: true });
    process.env.RECESS_WINDOW = inherited ?? '';
  });

  function receivers(payload: object, variable = '') {
    const windows = {
      shop: ['shop', 1],
      twin: ['shop', 2],
      api: ['shop/api', 0],
      dead: ['shop/api/v2', 9],
    };
    for (const [id, [folder, focusedAt]] of Object.entries(windows)) {
      const window = {
        pid: id === 'dead' ? 2 ** 30 : process.pid,
        folders: [path.join(root, `${folder}`)],
        focusedAt,
      };
      rmSync(path.join(root, 'windows', id), { recursive: true, force: true });
      mkdirSync(path.join(root, 'windows', id), { recursive: true });
      writeFileSync(path.join(root, 'windows', id, 'window.json'), JSON.stringify(window));
    }
    process.env.RECESS_WINDOW = variable;
    report(root, 'claude', 'Stop', { session_id: 's', prompt: 'hunter2', ...payload });
    return readdirSync(path.join(root, 'windows'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.signal'))
      .map((file) => {
        assert.doesNotMatch(readFileSync(path.join(root, 'windows', file), 'utf8'), /hunter2/);
        return path.dirname(file);
      });
  }
  const inFolder = (folder: string) => ({ cwd: path.join(root, folder) });

  it('goes to the window that started the agent, wherever that works', () => {
    assert.deepEqual(receivers(inFolder('shop/api'), 'shop:terminal'), ['shop']);
  });

  it('goes otherwise to one living window that has its folder, or to none', () => {
    const folders = ['shop/src', 'shop/api/v2', 'shop2', '.'];
    assert.deepEqual(
      folders.map((folder) => receivers(inFolder(folder))),
      [['twin'], ['api'], [], []],
    );
  });

  it("is not Claude's when Cursor runs Claude's hooks", () => {
    assert.deepEqual(receivers({ ...inFolder('shop'), conversation_id: 'c' }), []);
  });
});

describe("an agent's session", () => {
  function statesAfter(agent: string, ...signals: [event: string, more?: object][]) {
    const states: string[] = [];
    const sessions = new HookSignals(() => (state) => states.push(state));
    signals.forEach(([event, more], at) =>
      sessions.take({ agent, event, at, session: 's', folder: '', isInTerminal: false, ...more }),
    );
    return states;
  }

  it('needs you until the tool that it asked about has run', () => {
    const states = statesAfter(
      'claude',
      ['UserPromptSubmit'],
      ['PermissionRequest', { tool: 'Bash' }],
      ['Notification', { detail: 'permission_prompt' }],
      ['PostToolUse', { tool: 'Read' }],
      ['PostToolUse', { tool: 'Bash' }],
      ['Stop'],
    );
    assert.deepEqual(states, ['working', 'needsYou', 'needsYou', 'working', 'done']);
  });

  it('is not started again by a hook that was overtaken', () => {
    assert.deepEqual(
      statesAfter(
        'claude',
        ['Stop', { at: 5 }],
        ['PostToolUse', { at: 6 }],
        ['PermissionRequest', { at: 4 }],
      ),
      ['done'],
    );
  });

  it('says nothing of an interruption, or of what it does not know', () => {
    assert.deepEqual(statesAfter('cursor', ['stop', { detail: 'aborted' }], ['constructor']), [
      'gone',
    ]);
    assert.deepEqual(statesAfter('claude', ['Notification', { detail: 'auth_success' }]), []);
    assert.deepEqual(statesAfter('other', ['Stop']), []);
  });
});
