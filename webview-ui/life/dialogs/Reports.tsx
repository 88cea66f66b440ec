import type { VNode } from 'preact';
import type { Identity } from '../../../src/games/life/analysis/identify';
import type { Census } from '../../../src/protocol/life/findings';
import { areaFromText } from '../../../src/protocol/life/places';
import { Button } from '../../common/Button';
import { formatNumber } from '../../common/format';
import { t } from '../../common/l10n';
import { host } from '../channel';
import { closeDialog, located, rule } from '../state';
import { describeBehaviour, describeDirection, likeSquareMove } from '../wording';
import { nameOf, ObjectPicture, ObjectRow } from './objects';

export function IdentityReport({ identity }: { identity: Identity }): VNode {
  const [headline, detail] = describeIdentity(identity);
  const apgcode = identity.kind === 'repeats' ? identity.apgcode : undefined;
  const name = apgcode && nameOf(apgcode);
  return (
    <>
      <div class="object">
        {apgcode && <ObjectPicture apgcode={apgcode} />}
        <div>
          <h3>{name ?? headline}</h3>
          {name && <p>{headline}</p>}
          {detail && <p class="muted">{detail}</p>}
        </div>
      </div>
      {apgcode && (
        <div class="apgcode">
          <code>{apgcode}</code>
          <Button
            look="icon"
            label={t('Copy the apgcode')}
            icon="copy"
            onPress={() => copy(apgcode)}
          />
        </div>
      )}
    </>
  );
}

export function CensusReport({ census: { objects, unsettled } }: { census: Census }): VNode {
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const asText = objects.map(({ apgcode, count }) =>
    [count, apgcode, nameOf(apgcode) ?? ''].join('\t'),
  );
  return (
    <>
      <div class="apgcode">
        <p>{t('Objects: {0}. Kinds: {1}.', formatNumber(total), objects.length)}</p>
        {total > 0 && (
          <Button
            look="icon"
            label={t('Copy the table')}
            icon="copy"
            onPress={() => copy(asText.join('\n'))}
          />
        )}
      </div>
      {unsettled > 0 && (
        <p class="muted">
          {t(
            'Not counted: {0} more, which are still changing or lean on an edge.',
            formatNumber(unsettled),
          )}
        </p>
      )}
      <ol class="census" tabIndex={0} aria-label={t('Objects')}>
        {objects.map(({ apgcode, count, places }) => (
          <ObjectRow apgcode={apgcode}>
            <strong>{formatNumber(count)}</strong>
            <Button
              look="icon"
              label={t('Show Where')}
              icon="target"
              onPress={() => {
                closeDialog();
                located.value = places.map(areaFromText);
              }}
            />
          </ObjectRow>
        ))}
      </ol>
    </>
  );
}

function describeIdentity(identity: Identity): [headline: string, detail?: string] {
  switch (identity.kind) {
    case 'empty':
      return [t('There are no cells to identify')];
    case 'dies':
      return [
        t('Dies out'),
        t('Generations until nothing is left: {0}.', formatNumber(identity.after)),
      ];
    case 'repeats':
      return describeCycle(identity);
    case 'settles':
      return [
        t('Settles, but never repeats as a whole'),
        t(
          'Its population is steady after {0} generation(s) (checked up to {1}). Census counts its parts.',
          formatNumber(identity.after),
          formatNumber(identity.watched),
        ),
      ];
    case 'grows':
      return [
        t('Keeps growing'),
        t(
          'It gains {0} cell(s) every {1} generation(s) (checked up to {2}).',
          formatNumber(identity.growth),
          formatNumber(identity.period),
          formatNumber(identity.watched),
        ),
      ];
    case 'unknown':
      return [
        t('No rhythm found'),
        t('It did not repeat in {0} generations.', formatNumber(identity.watched)),
      ];
  }
}

function describeCycle({ after, period, x, y }: Identity & { kind: 'repeats' }): [string, string?] {
  const moves = x !== 0 || y !== 0;
  const resting = period === 1 ? 'stillLife' : 'oscillator';
  const isHexagonal = rule.value.lattice === 'hexagonal';
  const move = isHexagonal ? likeSquareMove(x, y) : { x, y };
  const details = [
    moves ? t('It flies {0}.', describeDirection(isHexagonal ? x - y / 2 : x, y)) : '',
    after > 0 ? t('It is not one yet. Generations until it is: {0}.', formatNumber(after)) : '',
  ];
  return [
    describeBehaviour({ kind: moves ? 'spaceship' : resting, period, ...move }),
    details.join(' ').trim(),
  ];
}

function copy(text: string): void {
  host.post({ type: 'copyText', text });
}
