import { globSync } from 'glob';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { eventually } from '../support/eventually';
import { sharedWorkbench } from './support/suites';
import { printInJob } from './support/tasks';
import {
  answerBanner,
  bannerIn,
  bannerSays,
  footSays,
  titled,
  typeInTerminal,
} from './support/waiting';

const CLAUDE = '.claude/settings.json';
const SETTINGS = `{
    "permissions": { "allow": ["Bash(npm test)"] },
    "hooks": {
        "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }]
    }
}
`;

describe('connecting an agent', () => {
  const workbench = sharedWorkbench();
  const inHome = (file: string) => path.join(workbench.profile.home, file);
  const read = (file: string) => readFileSync(inHome(file), 'utf8');
  const hooksIn = (file: string) => JSON.parse(read(file)).hooks;
  const plugin = () => path.join(workbench.profile.folder, 'config/opencode/plugins/recess.js');

  function write(file: string, text: string) {
    mkdirSync(path.dirname(inHome(file)), { recursive: true });
    writeFileSync(inHome(file), text);
  }

  async function change(command: string, agent: string, answer = 'Make This Change') {
    const changed = workbench.run(`recess.${command}`);
    await workbench.pick(agent);
    await workbench.pick(answer);
    await changed;
  }

  /** Runs a hook as its agent would, and gives what it printed. */
  function runHook(command: string, payload: object, variables = {}) {
    const { status, stdout, stderr, error } = spawnSync(command, {
      shell: true,
      input: JSON.stringify({ cwd: workbench.profile.workspace, ...payload }),
      env: { ...process.env, TERM_PROGRAM: undefined, RECESS_WINDOW: undefined, ...variables },
      encoding: 'utf8',
    });
    assert.deepEqual([status, stderr, error], [0, '', undefined]);
    return JSON.parse(stdout);
  }

  const claude = (event: string, payload = {}, variables = {}) =>
    runHook(
      hooksIn(CLAUDE)[event].at(-1).hooks[0].command,
      { session_id: 'one', hook_event_name: event, ...payload },
      variables,
    );

  beforeEach(() => workbench.openNotes());
  afterEach(() => {
    for (const made of [
      ...['.recess', '.claude', '.copilot', '.cursor', '.codex'].map(inHome),
      plugin(),
    ]) {
      rmSync(made, { recursive: true, force: true });
    }
  });

  it('shows the change, makes it only on consent, and undoes it to the byte', async () => {
    write(CLAUDE, SETTINGS);
    const asked = workbench.run('recess.connectAgent');
    await workbench.pick('Claude Code');
    await workbench.page.locator('.monaco-diff-editor .line-insert').first().waitFor();
    await workbench.page
      .locator('.monaco-diff-editor .modified')
      .getByText('report.')
      .first()
      .click({ force: true });
    await workbench.screenshot('connect');
    await workbench.pick('Cancel');
    await asked;
    await workbench.hasTabs('notes.txt');
    assert.deepEqual([read(CLAUDE), existsSync(inHome('.recess'))], [SETTINGS, false]);

    await change('connectAgent', 'Claude Code');
    assert.equal(hooksIn(CLAUDE).Stop.length, 2);
    const { command } = hooksIn(CLAUDE).Stop[1].hooks[0];
    await workbench.notification('is connected').getByRole('button', { name: 'Undo' }).click();
    await workbench.pick('Make This Change');
    await workbench.notification('is disconnected').waitFor();
    assert.deepEqual([read(CLAUDE), existsSync(inHome('.recess'))], [SETTINGS, false]);
    assert.deepEqual(runHook(command, { prompt: 'x'.repeat(1_000_000) }), {});
  });

  it('refuses a file that does not parse, or that changes meanwhile', async () => {
    write(CLAUDE, '{\n  "model": "opus",\n}');
    const refused = workbench.run('recess.connectAgent');
    await workbench.pick('Claude Code');
    await refused;
    await workbench.notification(/left as it is. Line 3: It is not valid JSON/).waitFor();

    write(CLAUDE, '{}');
    workbench.begin('recess.connectAgent');
    await workbench.pick('Claude Code');
    await workbench.quickPick('Make This Change').waitFor();
    write(CLAUDE, SETTINGS);
    await workbench.pick('Make This Change');
    await workbench.notification('changed while you were reading').waitFor();
    assert.equal(read(CLAUDE), SETTINGS);
  });

  it("follows Claude Code's panel after a reload, in its own window only, and stores no prompt", async () => {
    await change('connectAgent', 'Claude Code');
    await workbench.reload();
    // The extension host from before the reload may have left its own file behind.
    const pid = await workbench.inHost(() => process.pid);
    await eventually(() => {
      const files = globSync('.recess/windows/*/window.json', { cwd: inHome('.') });
      assert.deepEqual(
        files.map((file) => JSON.parse(read(file)).pid),
        [pid],
      );
    });
    const panel = await workbench.play('2048');
    claude('PermissionRequest', {
      session_id: 'elsewhere',
      cwd: `${workbench.profile.workspace}2`,
    });
    assert.deepEqual(claude('UserPromptSubmit', { prompt: 'hunter2' }), {});
    await footSays(panel, /^Claude is working 0:\d\d$/);
    claude('PermissionRequest', { tool_name: 'Bash', tool_input: { command: 'hunter2' } });
    await bannerSays(panel, /^Claude needs you/);
    claude('PostToolUse', { tool_name: 'Bash' });
    await bannerIn(panel).waitFor({ state: 'detached' });
    claude('Stop', { last_assistant_message: 'hunter2' });
    await bannerSays(panel, /^Claude is done After/);
    const stored = globSync('.recess/**', { cwd: inHome('.'), nodir: true }).map(read);
    assert.doesNotMatch(stored.join(''), /hunter2/);
    // Its panel is not installed here.
    await answerBanner(workbench, 't');
    await workbench.editorHasFocus();
  });

  it('joins the hooks and the titles of one agent', async () => {
    await change('connectAgent', 'Claude Code');
    await typeInTerminal(workbench, 'node job.cjs agentG');
    const panel = await workbench.play('2048');
    const inTerminal = { TERM_PROGRAM: 'vscode' };
    printInJob(workbench.profile, 'agentG', titled('◐ Task'));
    await footSays(panel, /^Claude is working/);
    claude('UserPromptSubmit', {}, inTerminal);
    printInJob(workbench.profile, 'agentG', titled('✳ Task'));
    await bannerSays(panel, /^Claude is done, or has a question/);
    claude('PermissionRequest', {}, inTerminal);
    await bannerSays(panel, /^Claude needs you/);
    await answerBanner(workbench, 't');
    await workbench.focusedTerminal.waitFor();
  });

  it('follows Copilot, Cursor, Codex and opencode by their documented payloads', async () => {
    for (const agent of ['Copilot', 'Cursor', 'Codex', 'opencode']) {
      await change('connectAgent', agent);
      await workbench.run('notifications.clearAll');
    }
    const panel = await workbench.play('2048');
    const copilot = (event: string) =>
      runHook(hooksIn('.copilot/hooks/recess.json')[event][0].bash, {
        sessionId: 'a',
        timestamp: 1,
      });
    const cursor = (event: string, status?: string) =>
      runHook(hooksIn('.cursor/hooks.json')[event][0].command, {
        ...{ conversation_id: 'b', status, cwd: undefined },
        workspace_roots: [workbench.profile.workspace],
      });
    const codex = (event: string) =>
      runHook(hooksIn('.codex/hooks.json')[event][0].hooks[0].command, { session_id: 'c' });
    const opencode = (...events: object[]) => {
      writeFileSync(inHome('plugin.mjs'), readFileSync(plugin()));
      const source = `const { Recess } = await import(${JSON.stringify(pathToFileURL(inHome('plugin.mjs')))});
        const hooks = await Recess({ directory: process.cwd() });
        for (const event of ${JSON.stringify(events)}) await hooks.event({ event });`;
      const options = { cwd: workbench.profile.workspace, env: workbench.profile.environment };
      assert.equal(
        spawnSync(process.execPath, ['--input-type=module', '-e', source], options).status,
        0,
      );
    };

    copilot('userPromptSubmitted');
    assert.deepEqual(cursor('beforeSubmitPrompt'), { continue: true });
    codex('UserPromptSubmit');
    opencode({ type: 'session.status', properties: { sessionID: 'd', status: { type: 'busy' } } });
    await footSays(panel, /^opencode is working.*Codex is working.*Cursor is working.*\+1 more/);
    copilot('agentStop');
    cursor('stop', 'error');
    opencode(
      { type: 'session.created', properties: { info: { id: 'sub', parentID: 'd' } } },
      { type: 'session.idle', properties: { sessionID: 'sub' } },
      { type: 'permission.asked', properties: { sessionID: 'sub' } },
    );
    await bannerSays(panel, /^opencode needs you/, /^Cursor Failed/, /^Copilot is done/);
    await answerBanner(workbench, 'Space');
    codex('Stop');
    await bannerSays(panel, /^Codex is done/);

    await change('disconnectAgent', 'Copilot');
    await change('disconnectAgent', 'opencode');
    const left = [inHome('.copilot/hooks/recess.json'), plugin(), inHome('.recess')];
    assert.deepEqual(left.map(existsSync), [false, false, true]);
  });
});
