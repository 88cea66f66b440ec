import { EVENTS } from '../../../src/games/rogue/descent/content/events';
import { MOVES } from '../../../src/games/rogue/descent/content/moves';
import { POTIONS } from '../../../src/games/rogue/descent/content/potions';
import { perkOfBond } from '../../../src/games/rogue/descent/content/relics/relics';
import type { DescentLine } from '../../../src/games/rogue/descent/state';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { type LogText, turnLine } from '../logLines';
import { speciesName, traitLine, traitName } from '../names';
import { actName, changeParts, sentence, thingText } from './names';

export function descentLine(line: DescentLine): LogText {
  switch (line.kind) {
    case 'turn':
      return turnLine(line);
    case 'met':
      return { tone: 'stage', text: t('Stage {0}: {1}', line.stage, speciesName(line.species)) };
    case 'act':
      return { tone: 'stage', text: t('Act {0}: {1}', line.act, actName(line.act)) };
    case 'used':
      return { tone: 'hero', text: t('{0}!', traitName(MOVES[line.move])) };
    case 'drank':
      return { tone: 'hero', text: traitLine(POTIONS[line.potion]) };
    case 'event':
      return { tone: 'stage', text: translate(EVENTS[line.event].name) };
    case 'gamble':
      return line.isWon
        ? { tone: 'hero', text: t('Luck is with you.') }
        : { tone: 'monster', text: t('Luck is against you.') };
    case 'changed':
      return {
        tone: 'reward',
        text: `${sentence(changeParts(line.change))} ${thingText(line.change) ?? ''}`.trim(),
      };
    case 'bond':
      return { tone: 'reward', text: t('Bond! {0}', traitLine(perkOfBond(line))) };
  }
}
