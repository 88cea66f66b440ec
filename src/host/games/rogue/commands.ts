import { anywhere, gameTable, inGame, unlisted } from '../../app/commandTable';
import type { RogueGame } from './game';

export const COMMANDS = gameTable<RogueGame>('rogue', {
  play: anywhere('Play Roguelike', '', (game) => game.show().playOrdinary()),
  newRun: anywhere('New Roguelike Run', '', (game) => game.show().startRun()),
  daily: anywhere('Play the Daily Roguelike', '', (game) => game.playDaily('classic')),
  descent: anywhere('New Descent Run', '', (game) => game.show().startIn('descent')),
  dailyDescent: anywhere('Play the Daily Descent', '', (game) => game.playDaily('descent')),
  chooseHero: anywhere('Roguelike: Choose Hero, Level and Seed...', 'n', (game) =>
    game.showDialog('newRun'),
  ),
  showHistory: anywhere('Roguelike: Show History', 'h', (game) => game.showDialog('history')),
  showBestiary: anywhere('Roguelike: Show Bestiary', 'b', (game) => game.showDialog('bestiary')),
  advise: inGame('Roguelike: Advise', 'i', (game) => game.show().toggleAdvice()),
  copyResult: inGame('Roguelike: Copy Result', '', (game) => game.copyResult()),
  choose1: unlisted('Roguelike: Choice 1', '1 numpad1', ({ session }) => session.pressKey(1)),
  choose2: unlisted('Roguelike: Choice 2', '2 numpad2', ({ session }) => session.pressKey(2)),
  choose3: unlisted('Roguelike: Choice 3', '3 numpad3', ({ session }) => session.pressKey(3)),
  choose4: unlisted('Roguelike: Choice 4', '4 numpad4', ({ session }) => session.pressKey(4)),
  choose5: unlisted('Roguelike: Choice 5', '5 numpad5', ({ session }) => session.pressKey(5)),
  choose6: unlisted('Roguelike: Choice 6', '6 numpad6', ({ session }) => session.pressKey(6)),
  choose7: unlisted('Roguelike: Choice 7', '7 numpad7', ({ session }) => session.pressKey(7)),
  choose8: unlisted('Roguelike: Choice 8', '8 numpad8', ({ session }) => session.pressKey(8)),
  choose9: unlisted('Roguelike: Choice 9', '9 numpad9', ({ session }) => session.pressKey(9)),
  finish: unlisted('Roguelike: Finish a Won Fight', 'f', ({ session }) => session.pick('finish')),
});
