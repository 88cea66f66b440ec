import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  soupOf,
  type SoupSeries,
  SYMMETRIES,
  type Symmetry,
} from '../../../src/games/life/search/soups';
import { byNotability, rareKindsOf } from '../../../src/games/life/search/tally';
import { type Find, LONGEST_SEED, type SearchView } from '../../../src/protocol/life/search';
import { Button } from '../../common/Button';
import { Dialog } from '../../common/Dialog';
import { Figure } from '../../common/Figure';
import { formatNumber } from '../../common/format';
import { t } from '../../common/l10n';
import { isMotionReduced } from '../../common/reducedMotion';
import { host } from '../channel';
import { closeDialog } from '../state';
import { ObjectRow } from './objects';
import { Thumbnail } from './Thumbnail';

const MOST_ROWS = 40;

/** The search runs for as long as this is open, and goes on from there the next time. */
export function SearchDialog(): VNode {
  const [search, setSearch] = useState<SearchView>();
  useLayoutEffect(() => {
    const stopListening = host.listen(
      (message) => message.type === 'search' && setSearch(message.search),
    );
    host.post({ type: 'startSearch' });
    return () => {
      stopListening();
      host.post({ type: 'stopSearch' });
    };
  }, []);

  return (
    <Dialog title={t('Soup Search')} class="search" onClose={closeDialog}>
      {search?.problem === undefined ? (
        search && <Search search={search} />
      ) : (
        <p class="problem" role="alert">
          {search.problem}
        </p>
      )}
    </Dialog>
  );
}

function Search({ search }: { search: SearchView }): VNode {
  const { rule, seed, symmetry, tally, soupsASecond } = search;
  const findOf = (apgcode: string, soup: number): Find => ({ rule, seed, symmetry, apgcode, soup });
  const rare = rareKindsOf(tally).map(([apgcode, , soup]) => findOf(apgcode, soup));
  const finds = [
    ...new Map([...rare, ...search.finds].map((find) => [find.apgcode, find])).values(),
  ].sort((first, second) => byNotability(first.apgcode, second.apgcode));
  const common = tally.kinds.toSorted(([, first], [, second]) => second - first);
  return (
    <>
      <Controls search={search} />
      <div class="search-figures">
        <SoupPicture series={search} number={isMotionReduced() ? 0 : tally.soups} />
        <dl>
          <Figure label={t('Soups')}>{formatNumber(tally.soups)}</Figure>
          <Figure label={t('Per second')}>{formatNumber(soupsASecond)}</Figure>
          <Figure label={t('Objects')}>{formatNumber(tally.objects)}</Figure>
        </dl>
      </div>
      <div class="search-lists report">
        <section>
          <h3>{t('Rare finds')}</h3>
          <ol class="census" tabIndex={0} aria-label={t('Rare finds')}>
            {finds.slice(0, MOST_ROWS).map((find) => (
              <ObjectRow key={find.apgcode} apgcode={find.apgcode}>
                <OpenSoup find={find} />
              </ObjectRow>
            ))}
            {finds.length === 0 && (
              <li class="muted">{t('What only one soup in a thousand leaves is kept here.')}</li>
            )}
          </ol>
        </section>
        <section>
          <h3>{t('Most common')}</h3>
          <ol class="census" tabIndex={0} aria-label={t('Most common')}>
            {common.slice(0, MOST_ROWS).map(([apgcode, count]) => (
              <ObjectRow key={apgcode} apgcode={apgcode}>
                <strong>{formatNumber(count)}</strong>
              </ObjectRow>
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}

function Controls({ search }: { search: SearchView }): VNode {
  const [seed, setSeed] = useState(search.seed);
  const start = (symmetry = search.symmetry): void =>
    host.post({ type: 'startSearch', series: { seed, symmetry } });
  const names: Record<Symmetry, string> = {
    C1: t('None'),
    C2_1: t('Half turn'),
    C4_1: t('Quarter turn'),
    'D2_+1': t('One mirror'),
    D2_x: t('Diagonal mirror'),
    'D4_+1': t('Two mirrors'),
    D8_1: t('Four mirrors'),
  };
  return (
    <div class="fields search-controls">
      <label class="field">
        {t('Symmetry')}
        <select
          value={search.symmetry}
          onChange={({ currentTarget }) => start(currentTarget.value as Symmetry)}
        >
          {SYMMETRIES.map((symmetry) => (
            <option value={symmetry}>{`${names[symmetry]} (${symmetry})`}</option>
          ))}
        </select>
      </label>
      <label class="field">
        {t('Seed')}
        <input
          spellcheck={false}
          maxLength={LONGEST_SEED}
          value={seed}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
          onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && start()}
        />
      </label>
      <button
        type="button"
        class="button primary"
        autofocus
        onClick={() => (search.isRunning ? host.post({ type: 'stopSearch' }) : start())}
      >
        {search.isRunning ? t('Stop') : t('Start')}
      </button>
    </div>
  );
}

function SoupPicture({ series, number }: { series: SoupSeries; number: number }): VNode {
  const cells = soupOf(series, number);
  const [left, top] = ([0, 1] as const).map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return <Thumbnail cells={cells.map(([x, y]) => [x - left!, y - top!])} />;
}

function OpenSoup({ find }: { find: Find }): VNode {
  return (
    <Button
      look="icon"
      label={t('Open Its Soup')}
      icon="go-to-file"
      onPress={() => {
        closeDialog();
        host.post({ type: 'openSoup', find });
      }}
    />
  );
}
