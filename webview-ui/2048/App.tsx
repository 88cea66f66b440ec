import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { writePosition } from '../../src/games/2048/formats/position';
import type { ReviewView, ToPanel, View } from '../../src/protocol/2048/panel';
import { PictureThrottle } from '../common/reducedMotion';
import { classes } from '../common/classes';
import { onBoardClipboard } from '../common/clipboard';
import { isOnBoard } from '../common/focus';
import { postReady, postRefusal } from '../common/channel';
import { userKeys } from '../common/keys';
import { t } from '../common/l10n';
import { Shell } from '../common/Shell';
import { Board, Cursor } from './Board';
import { BoardMarks } from './coach/Advice';
import { CoachPanel } from './coach/CoachPanel';
import { PracticeHeader } from './coach/PracticePanel';
import { alongLine, shownIn } from './coach/shown';
import { movedCursor } from './cursor';
import { NewGameDialog } from './dialogs/NewGameDialog';
import { PositionDialog } from './dialogs/PositionDialog';
import { PracticeDialog } from './dialogs/PracticeDialog';
import { RecordsDialog } from './dialogs/RecordsDialog';
import { sendGameText } from './gameText';
import { Header } from './Header';
import { help } from './help';
import { asking, host } from './channel';
import { Outcome } from './Outcome';
import { announceBlocked, announceCell, announceChange, boardText } from './speech';
import { menu, Toolbar } from './Toolbar';

export function App(): VNode | null {
  const [view, setView] = useState<View>();
  const [review, setReview] = useState<ReviewView>();
  const [dialog, setDialog] = useState<ToPanel & { type: 'dialog' }>();
  const [cursor, setCursor] = useState<number>();
  const isDaily = view?.origin.kind === 'daily';
  const { style, warns } = view?.coach ?? {};
  const menuGroups = useMemo(
    () => menu({ isDaily, style, warns }),
    [isDaily, style, warns, userKeys.value],
  );

  useLayoutEffect(() => {
    const throttle = new PictureThrottle();
    let latest: View | undefined;
    let cell: number | undefined;
    host.listen((message) => {
      switch (message.type) {
        case 'view':
          announceChange(latest, message.view);
          // The cursor keeps its place, but is not drawn over play.
          if (latest?.position !== message.view.position) {
            setCursor(undefined);
          }
          latest = message.view;
          return throttle.show(() => setView(message.view), latest.coach.isMoving);
        case 'blocked':
          return announceBlocked(message.direction);
        case 'moveCursor':
          cell = movedCursor(cell, latest!.size, message.direction);
          announceCell(latest!, cell);
          return setCursor(cell);
        case 'review':
          return setReview(message.review);
        case 'dialog':
          return setDialog(message);
      }
    });
    listenToKeys(() => latest);
    postReady();
  }, []);

  if (!view) {
    return null;
  }
  const { replay, practice, isMoving, lineMoves } = view.coach;
  const shown = shownIn(view);
  const drawn = lineMoves > 0 ? alongLine(view, shown.advice!, lineMoves) : view;
  const close = (): void => setDialog(undefined);
  return (
    <Shell
      toolbar={<Toolbar view={view} />}
      menu={menuGroups}
      help={help}
      describe={() => boardText(drawn)}
      hint={hintFor(view, review)}
      allowsKeyRepeat
    >
      {practice ? <PracticeHeader practice={practice} /> : <Header view={view} />}
      <div class={classes('stage', lineMoves > 0 && 'imagined')}>
        <Board view={drawn}>
          {cursor !== undefined && <Cursor cell={cursor} size={view.size} />}
          {lineMoves === 0 && <BoardMarks shown={shown} size={view.size} />}

          {!replay && !practice && !isMoving && <Outcome view={view} />}
        </Board>
      </div>
      <CoachPanel view={view} review={review} />
      {dialog?.name === 'newGame' && <NewGameDialog view={view} onClose={close} />}
      {dialog?.name === 'position' && <PositionDialog view={view} onClose={close} />}
      {dialog?.name === 'practice' && (
        <PracticeDialog duePuzzles={dialog.progress.duePuzzles} onClose={close} />
      )}
      {dialog?.name === 'records' && (
        <RecordsDialog
          records={dialog.records}
          progress={dialog.progress}
          size={view.size}
          onClose={close}
        />
      )}
    </Shell>
  );
}

function hintFor({ coach }: View, review: ReviewView | undefined): string {
  if (coach.lineMoves > 0) {
    return t('V goes on · a move key returns');
  }
  if (coach.practice) {
    return coach.practice.marking
      ? t('Enter next · V line · Esc closes')
      : t('Arrows answer · Esc closes');
  }
  if (coach.hint?.advice) {
    return coach.hint.stopped
      ? t('The same move again plays it anyway')
      : t('Arrows slide · V shows the line');
  }
  if (coach.replay) {
    return review
      ? t('← → moves · ↑ ↓ mistakes · Esc closes')
      : t('← → step · P plays · Esc closes');
  }
  return coach.isMoving
    ? t('Any move takes over · [ ] speed')
    : t('Arrows slide · ? for help · Esc to leave');
}

function listenToKeys(viewNow: () => View | undefined): void {
  onBoardClipboard('copy', (data) =>
    data?.setData('text/plain', writePosition(viewNow()?.board ?? [])),
  );
  onBoardClipboard('paste', (data) => {
    sendGameText(data?.getData('text/plain') ?? '').catch(postRefusal);
  });
  const closeReplay = (event: KeyboardEvent): void => {
    // As in a dialog, Escape first closes a replay or practice, and VS Code does not hear it.
    const { replay, practice } = viewNow()?.coach ?? {};
    if (event.key === 'Escape' && isOnBoard(event.target) && (replay ?? practice)) {
      event.stopPropagation();
      asking('closeReplay')();
    }
  };
  document.addEventListener('keydown', closeReplay, { capture: true });
}
