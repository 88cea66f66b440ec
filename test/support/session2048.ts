import { DIRECTIONS, slide } from '../../src/games/2048/slide';
import { Presenter2048 } from '../../src/host/games/2048/presenter';
import { Session2048 } from '../../src/host/games/2048/session';
import { FakeContext, FakePage } from './fakeContext';

/** Call it in a suite. It gives the function that opens a session, which is closed after the test. */
export function sessions2048() {
  const contexts: FakeContext[] = [];
  afterEach(() => contexts.splice(0).forEach((context) => context.close()));

  return async (context = new FakeContext()) => {
    contexts.push(context);
    const session = new Session2048(context);
    const page = new FakePage();
    const presenter = new Presenter2048(context, session, page);
    const failures: string[] = [];
    session.events.on('failed', (error) => failures.push((error as Error).message));
    session.pause.set('hidden', false);
    await session.startIfNone();
    presenter.showAll();
    const view = () => page.last('view').view;
    const openMoves = () => DIRECTIONS.filter((direction) => slide(view().board, direction).moved);
    const moveSomehow = () => session.move(openMoves()[0]);
    return { context, session, page, presenter, failures, view, openMoves, moveSomehow };
  };
}
