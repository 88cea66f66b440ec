import type { Disposable } from 'vscode';
import type { Services } from '../app/services';
import { openWhenLong } from './autoOpen';
import { Durations } from './durations';
import { OfferItem } from './offerItem';
import { Typing } from './typing';
import type { Wait } from './wait';

/** Lets each wait offer a game, or open one. Gives what ends that. */
export function inviteDuringWaits(services: Services, openAside: () => void): Disposable[] {
  const { clock, waits, pauses, sources, lastTerminal, layout } = services;
  const durations = new Durations(services.extension.workspaceState);
  const typing = new Typing(clock, waits, sources.terminals, lastTerminal);
  const item = new OfferItem(clock, waits, pauses);
  const noteStart = (wait: Wait): void => {
    durations.inform(wait);
    openWhenLong(clock, waits, wait, {
      setting: (name) => services.setting(name),
      mayBeTyping: () => typing.isPossible(wait, layout.location === 'panel'),
      open: openAside,
    });
  };
  waits.all.forEach(noteStart);
  return [
    typing,
    item,
    { dispose: waits.events.on('started', noteStart) },
    { dispose: waits.events.on('stopped', (notice) => durations.learn(notice)) },
  ];
}
