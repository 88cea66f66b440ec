import type { RefObject, VNode } from 'preact';
import { boardThatFits } from './camera';
import { BoardDialog } from './dialogs/BoardDialog';
import { FillDialog } from './dialogs/FillDialog';
import { FilmDialog } from './dialogs/FilmDialog';
import { InquiryDialog } from './dialogs/InquiryDialog';
import { OtherRuleDialog, OverhangDialog } from './dialogs/LandingDialogs';
import { LibraryDialog } from './dialogs/LibraryDialog';
import { RenameDialog } from './dialogs/RenameDialog';
import { SearchDialog } from './dialogs/SearchDialog';
import { dialog, problem, status } from './state';

export function Dialogs({ canvas }: { canvas: RefObject<HTMLCanvasElement | null> }): VNode | null {
  const open = dialog.value;
  // A dialog starts from the status, and is not drawn again for each frame.
  const latest = status.peek();
  if (!open || !latest || problem.value !== undefined) {
    return null;
  }
  switch (open.kind) {
    case 'board': {
      const room = boardThatFits(canvas.current!.getBoundingClientRect());
      return <BoardDialog rule={latest.rule} room={room} />;
    }
    case 'library':
      return <LibraryDialog />;
    case 'fill':
      return <FillDialog />;
    case 'rename':
      return <RenameDialog status={latest} />;
    case 'film':
      return <FilmDialog scene={open.scene} />;
    case 'search':
      return <SearchDialog />;
    case 'inquiry':
      return <InquiryDialog key={open.question} question={open.question} />;
    case 'otherRule':
      return <OtherRuleDialog rule={open.rule} />;
    case 'overhang':
      return <OverhangDialog rule={open.rule} />;
  }
}
