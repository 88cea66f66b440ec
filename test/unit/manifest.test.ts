import { listFiles, PackageManager } from '@vscode/vsce';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { manifestFiles } from '../../scripts/build/manifest';
import { inProject, ROOT } from '../../scripts/project';

const read = (file: string) => readFileSync(inProject(file), 'utf8');
const { contributes, main, browser } = JSON.parse(read('package.json'));

const STEALS_NOTHING =
  ' && !inputFocus && !listFocus && !sideBarFocus && !panelFocus && !auxiliaryBarFocus && !statusBarFocused';

describe('the manifest', () => {
  it('is what npm run manifest writes from the command tables', () => {
    for (const [file, content] of Object.entries(manifestFiles())) {
      assert.deepEqual(JSON.parse(read(file)), content, file);
    }
  });

  it('keeps every command and keybinding of the release', () => {
    const released = JSON.parse(read('test/fixtures/releasedCommands.json'));
    for (const [id, keys] of Object.entries<string[]>(released)) {
      assert.ok(
        contributes.commands.some(({ command }) => command === id),
        id,
      );
      const bound = contributes.keybindings
        .filter(({ command }) => command === id)
        .map(({ key }) => key);
      assert.deepEqual(
        keys.filter((key) => !bound.includes(key)),
        [],
        id,
      );
    }
  });

  it('gives no key two meanings on one page', () => {
    const uses = contributes.keybindings.map(({ key, when }) => `${key} ${when}`);
    assert.deepEqual(uses, [...new Set(uses)]);
  });

  it('guards every key but the toggle, so that it fires on a board alone, or under the key guard', () => {
    const commands = contributes.commands.map(({ command }) => command);
    const onBoard =
      /^(activeWebviewPanelId .* && recess\.(board|banner)Focus|recess\.dockedFocus )/;
    for (const { command, when } of contributes.keybindings) {
      if (command === 'runCommands') {
        assert.match(when, /^recess\.keyGuard =~ \/\^\(any\|[\w|]+\)\$\/$/);
      } else if (command !== 'recess.toggle') {
        assert.ok(
          commands.includes(command) && onBoard.test(when) && when.endsWith(STEALS_NOTHING),
          command,
        );
      }
    }
  });

  it('has a text for each of its placeholders, and none to spare', () => {
    const used = read('package.json').match(/(?<="%)[\w.]+(?=%")/g)!;
    assert.deepEqual(
      [...new Set(used)].sort(),
      Object.keys(JSON.parse(read('package.nls.json'))).sort(),
    );
  });

  it('packages a README whose every picture and link has somewhere to point', () => {
    const hasRepository = 'repository' in JSON.parse(read('package.json'));
    assert.match(read('dist/README.md'), /^# Recess[^]*## Limits/);
    assert.ok(hasRepository || !/\]\((?!https:)/.test(read('dist/README.md')));
  });

  it('packages only what runs', async () => {
    const files = await listFiles({
      cwd: ROOT,
      packageManager: PackageManager.None,
      readmePath: 'dist/README.md',
    });
    const runs =
      /^(package(\.nls.*)?\.json|l10n\/.*|LICENSE|CHANGELOG\.md|media\/(icon\.png|(coach|tabs|rle|walkthrough)\/.*)|dist\/(extension(\.web)?\.js|README\.md|THIRD.*|hooks\/(report\.cjs|opencode\.js)|(parts|webview|workers|kernels)\/.*\.(js|css|wasm)))$/;
    assert.deepEqual(
      files.filter((file) => !runs.test(file)),
      [],
    );
    assert.ok(files.includes('dist/workers/life.js') && files.includes('dist/kernels/tiles.wasm'));
    const webWorkers = ['./dist/workers/life.web.js', './dist/workers/2048.web.js'];
    for (const entry of [main, browser, ...webWorkers]) {
      assert.ok(files.includes(path.posix.normalize(entry)), entry);
    }
  });
});
