import type { VNode } from 'preact';
import { type Relic, RELICS } from '../../../src/games/rogue/classic/relics';
import { relicNameIn } from '../../../src/games/rogue/ruleSets';
import type { FinishedRun, RunHistory } from '../../../src/protocol/rogue/panel';
import { Dialog } from '../../common/Dialog';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { HeroArt } from '../art/heroes';
import { RelicArt } from '../art/relics';
import { relicLine } from '../descent/names';
import { heroName, originText, speciesName, traitLine } from '../names';

interface Props {
  runHistory: RunHistory;
  onClose: () => void;
}

export function HistoryDialog({
  runHistory: { mode, standings, finishedRuns },
  onClose,
}: Props): VNode {
  return (
    <Dialog title={mode === 'descent' ? t('History of Descent') : t('History')} onClose={onClose}>
      <table class="records">
        <thead>
          <tr>
            <th scope="col">{t('Hero')}</th>
            <th scope="col">{t('Runs')}</th>
            <th scope="col">{t('Wins')}</th>
            <th scope="col">{t('Best level')}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ hero, runs, wins, bestLevel }) => (
            <tr>
              <th scope="row">{heroName(hero)}</th>
              <td>{runs}</td>
              <td>{wins}</td>
              <td>{bestLevel || '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {finishedRuns.length === 0 ? (
        <p class="muted">{t('Each run that you finish is listed here.')}</p>
      ) : (
        <ol class="entries">{finishedRuns.map(Entry)}</ol>
      )}
    </Dialog>
  );
}

function Entry(story: FinishedRun): VNode {
  const { mode, hero, level, hasWon, stage, lastFoe, turns, relics, origin, isAdvised, endedAt } =
    story;
  const facts = [
    t('{0} · level {1} · {2} turn(s)', heroName(hero), level, turns),
    new Date(endedAt).toLocaleDateString(document.documentElement.lang, { dateStyle: 'medium' }),
    originText(origin),
    ...(isAdvised ? [t('advised')] : []),
  ];
  return (
    <li>
      <span class="portrait">
        <HeroArt hero={hero} item={null} />
      </span>
      <div>
        <strong class={hasWon ? 'better' : undefined}>
          {hasWon
            ? t('Slew the {0}', speciesName(lastFoe))
            : t('Fell to the {0} on stage {1}', speciesName(lastFoe), stage)}
        </strong>
        <p class="muted facts">{facts.join(' · ')}</p>
        <div class="belongings">
          {relics.map((relic) => (
            <span
              class="token"
              role="img"
              aria-label={translate(relicNameIn(mode, relic))}
              data-tip={mode === 'descent' ? relicLine(relic) : traitLine(RELICS[relic as Relic])}
            >
              <RelicArt relic={relic} />
            </span>
          ))}
        </div>
      </div>
    </li>
  );
}
