import assert from 'node:assert/strict';
import { type Ending, Waits } from '../../src/host/waiting/waits';
import { isOpenEnded, isOpenEndedName } from '../../src/host/waiting/sources/openEnded';
import { FakeClock } from '../support/fakeContext';

describe('a command line', () => {
  const AWAITED = [
    ...['npm test', 'npm run build:dev', 'npm install serve', 'make -j8', 'cargo build -p server'],
    ...['python train.py', 'vite build', 'vitest run', 'git checkout dev', 'git push', 'sleep 9'],
    ...['git commit -am "watch less; vim"', 'docker compose up -d', 'jest --watchAll=false'],
    ...['CI=1 ./gradlew test', 'tsc -p . && eslint .', 'tail -n 5 log', 'cat a.sql | psql db'],
    ...['make 2>&1 | cat', 'cat setup | bash', './deploy.sh dev', 'npm run dev:build'],
    'git diff --exit-code && npm test',
  ];
  const OPEN_ENDED = [
    ...['vim a.ts', 'sudo -E /usr/bin/vim a', 'make 2>&1 | less', 'ssh host', 'python3', 'node'],
    ...['npm run dev', 'npm start', 'PORT=1 yarn dev', 'pnpm test:watch', 'npx tsc -w', 'npx vite'],
    ...['npm run build && npm run preview', 'python -m http.server', 'python manage.py runserver'],
    ...['cargo watch -x test', 'jest --watch', 'tail -f log', 'kubectl logs -f pod', 'rails s'],
    ...[
      'docker compose up',
      'docker run -it debian',
      'git log',
      'git commit',
      'git rebase -i main',
    ],
    'C:\\Tools\\Vim.exe notes.txt',
  ];

  it('is waited for unless it serves, watches or is interactive', () => {
    assert.deepEqual(AWAITED.filter(isOpenEnded), []);
    assert.deepEqual(
      OPEN_ENDED.filter((line) => !isOpenEnded(line)),
      [],
    );
  });

  it("is judged by a task's name too", () => {
    const names = ['build', 'dev build', 'test server', 'dev', 'test:watch', 'Start dev server'];
    assert.deepEqual(names.map(isOpenEndedName), [false, false, false, true, true, true]);
  });
});

describe('waits', () => {
  function endingsAfter(ms: number, ...exitCodes: (number | undefined)[]) {
    const clock = new FakeClock();
    const waits = new Waits(clock);
    const endings: Ending[] = [];
    const key = {};
    waits.events.on('ended', (ending) => endings.push(ending));
    waits.start(key, { label: ' make\n  all ', isBuildOrTest: true, showTerminal() {} });
    assert.equal(waits.running[0].label, 'make all');
    clock.tick(ms);
    exitCodes.forEach((exitCode) => waits.end(key, exitCode));
    assert.deepEqual(waits.running, []);
    return endings.map(({ exitCode }) => exitCode);
  }

  it('are reported from 5 s on, once, with the first exit code that is heard', () => {
    assert.deepEqual(endingsAfter(4999, 1), []);
    assert.deepEqual(endingsAfter(5000, 2, undefined), [2]);
    assert.deepEqual(endingsAfter(5000, undefined), [undefined]);
  });

  it('show no banner on Ctrl+C, in a shell and on Windows', () => {
    assert.deepEqual(
      [130, 3221225786, -1073741510].flatMap((code) => endingsAfter(9000, code)),
      [],
    );
  });
});
