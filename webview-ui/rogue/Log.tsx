import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RunEvent, TurnEvent } from '../../src/games/rogue/events';
import { bonusText, itemName, monsterName, speciesName } from './names';

interface Line {
  tone: 'hero' | 'monster' | 'plain' | 'reward' | 'stage';
  text: string;
}

export function Log({ events }: { events: readonly RunEvent[] }): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = log.current!;
    const showNewest = new ResizeObserver(() => (element.scrollTop = element.scrollHeight));
    showNewest.observe(element);
    return () => showNewest.disconnect();
  }, [events]);

  return (
    <div class="log" role="log" aria-label={t('Battle log')} tabIndex={0} ref={log}>
      {events.length === 0 && (
        <p class="muted">{t('Ten stages down waits a dragon. You have one life.')}</p>
      )}
      {events.map((event) => {
        const { tone, text } = lineFor(event);
        return (
          <p class={tone}>
            {event.kind === 'turn' && <span class="turn">{t('Turn {0}', event.turn)} </span>}
            <span>{text}</span>
          </p>
        );
      })}
    </div>
  );
}

function lineFor(event: RunEvent): Line {
  const reward = (text: string): Line => ({ tone: 'reward', text });
  switch (event.kind) {
    case 'turn':
      return turnLine(event.event, speciesName(event.species));
    case 'met':
      return { tone: 'stage', text: t('Stage {0}: {1}', event.stage, monsterName(event)) };
    case 'grew': {
      const gains = (['hitPoints', 'damage', 'defence'] as const)
        .filter((stat) => event.growth[stat] > 0)
        .map((stat) => bonusText({ stat, amount: event.growth[stat] }));
      return reward(t('Stage {0} cleared: {1}.', event.stage, gains.join(', ')));
    }
    case 'bonus':
      return reward(t('Bonus: {0}.', bonusText(event.bonus)));
    case 'dropped':
      return reward(t('Dropped: {0} ({1}).', itemName(event.item), bonusText(event.item)));
    case 'equipped':
      return reward(t('You equip the {0} ({1}).', itemName(event.item), bonusText(event.item)));
    case 'refused':
      return reward(t('You leave the {0}.', itemName(event.item)));
  }
}

function turnLine(event: TurnEvent, name: string): Line {
  const hero = (text: string): Line => ({ tone: 'hero', text });
  const monster = (text: string): Line => ({ tone: 'monster', text });
  const plain = (text: string): Line => ({ tone: 'plain', text });
  switch (event.kind) {
    case 'heroHit':
      return event.critical
        ? hero(t('Critical hit! You deal {0}.', event.damage))
        : hero(t('You hit for {0}.', event.damage));
    case 'counter':
      return hero(t('You guard, and counter for {0}.', event.damage));
    case 'monsterHit':
      if (event.critical) {
        return monster(t('Critical hit! {0} deals {1}.', name, event.damage));
      }
      return event.heavy
        ? monster(t('{0} lands a heavy blow for {1}.', name, event.damage))
        : monster(t('{0} hits you for {1}.', name, event.damage));
    case 'doubleMissed':
      return plain(t('Your double attack misses.'));
    case 'guardFailed':
      return plain(t('Your guard fails.'));
    case 'runFailed':
      return plain(t('You fail to get away.'));
    case 'escaped':
      return plain(t('You escape, without bonus or item.'));
    case 'windUp':
      return plain(t('{0} winds up.', name));
    case 'braced':
      return plain(t('{0} braces.', name));
    case 'slain':
      return hero(t('{0} is slain.', name));
    case 'died':
      return monster(t('You die.'));
  }
}
