// How an object that has an apgcode is shown and named.
import type { ComponentChildren, VNode } from 'preact';
import { cellsOfCode } from '../../../src/games/life/formats/apgcode';
import { OBJECT_NAMES } from '../../../src/games/life/library/names';
import { unmarkedNameOf } from '../../../src/games/life/rules/rule';
import { t } from '../../common/l10n';
import { rule } from '../state';
import { describeBehaviour } from '../wording';
import { Thumbnail } from './Thumbnail';

/** A row of a list. The children stand at its end. */
export function ObjectRow({
  apgcode,
  children,
}: {
  apgcode: string;
  children: ComponentChildren;
}): VNode {
  return (
    <li class="object">
      <ObjectPicture apgcode={apgcode} />
      <div>
        <p>{nameOf(apgcode) ?? kindOf(apgcode)}</p>
        {apgcode.includes('_') && <code>{apgcode}</code>}
      </div>
      {children}
    </li>
  );
}

export function ObjectPicture({ apgcode }: { apgcode: string }): VNode {
  return <Thumbnail cells={cellsOfCode(apgcode.split('_')[1] ?? '')} />;
}

/** The names are those of B3/S23. Under another rule the same cells may behave otherwise. */
export function nameOf(apgcode: string): string | undefined {
  const name = unmarkedNameOf(rule.value) === 'B3/S23' ? OBJECT_NAMES[apgcode] : undefined;
  return name && t(name);
}

function kindOf(apgcode: string): string {
  const period = parseInt(apgcode.slice(2));
  if (!apgcode.startsWith('x')) {
    return t('Did not settle');
  }
  if (apgcode.startsWith('xq')) {
    return t('Spaceship, period {0}', period);
  }
  return describeBehaviour({ kind: apgcode.startsWith('xs') ? 'stillLife' : 'oscillator', period });
}
