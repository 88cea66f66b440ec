// Gives the tests of a `describe` their workbench.
import type { Profile } from '../../../scripts/vscode/profile';
import type { VsCode } from '../../../scripts/vscode/vscode';
import { addTasks } from './tasks';
import { Workbench } from './workbench';

interface Options {
  find?: () => Promise<VsCode>;
  prepare?: (profile: Profile) => void;
  /** Gives the VSIX of another extension to install. */
  packOther?: () => Promise<string>;
}

const shared = new Workbench();
let sharedStart: Promise<void> | undefined;

after(() => shared.stop());

/** The one workbench of most suites. Each test finds it tidy, with a Recess that was never played. */
export function sharedWorkbench() {
  before(() => (sharedStart ??= shared.startWithDriver(addTasks)));
  beforeEach(async () => {
    await shared.tidy();
    await shared.renewRecess();
  });
  pictureFailures(shared);
  return shared;
}

/** For a suite that needs another kind of workbench, or harms it. */
export function ownWorkbench({ find, prepare, packOther }: Options = {}) {
  const workbench = new Workbench(find);
  before(async () => workbench.startWithDriver(prepare, packOther ? [await packOther()] : []));
  pictureFailures(workbench);
  after(() => workbench.stop());
  return workbench;
}

function pictureFailures(workbench: Workbench) {
  afterEach(async function () {
    if (this.currentTest?.state === 'failed') {
      await workbench.screenshot(`failed-${this.currentTest.title.replace(/\W+/g, '-')}`);
    }
  });
}
