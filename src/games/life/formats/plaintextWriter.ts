import { message, Refusal } from '../../messages';
import { LARGEST_PLAINTEXT_AREA } from '../limits';
import { CONWAY } from '../rules/parse';
import { formatRule, type Rule, type RuleOutline } from '../rules/rule';
import { boundsOf } from '../tree/measure';
import { forEachRun } from '../tree/runs';
import type { Pattern } from './pattern';
import { settingIn } from './settings';

/** Other programs run plaintext under B3/S23, and with no joined edges, whatever its comments say. */
export function suitsPlaintext(rule: RuleOutline): boolean {
  return rule.name === CONWAY.name && rule.grid.topology === 'plane';
}

export function writePlaintext({ tree, generation, about }: Pattern): string {
  const { rule } = tree.store;
  const bounds = boundsOf(tree) ?? { x: 0n, y: 0n, width: 1n, height: 1n };
  checkTwoStates('Plaintext', rule);
  if (bounds.width * bounds.height > LARGEST_PLAINTEXT_AREA) {
    throw new Refusal(message('The pattern covers too large an area for plaintext. Use RLE.'));
  }
  const rows = new Array<string>(Number(bounds.height)).fill('');
  forEachRun(tree, bounds, (x, y, length) => {
    rows[y] = rows[y]!.padEnd(x, '.') + 'O'.repeat(length);
  });
  const lines = [
    ...(about.name ? [`!Name: ${about.name}`] : []),
    ...(about.author ? [`!Author: ${about.author}`] : []),
    ...about.comments.map(commentLine),
    `!Rule: ${formatRule(rule)}`,
    `!Position: ${bounds.x} ${bounds.y}`,
    ...(generation > 0n ? [`!Generation: ${generation}`] : []),
    ...rows.map((row) => row.padEnd(Number(bounds.width), '.')),
  ];
  return `${lines.join('\n')}\n`;
}

/** The reader takes `Key:` for a setting only after one space at most. */
function commentLine(comment: string): string {
  return settingIn(`!${comment}`) ? `!  ${comment}` : `!${comment}`;
}

export function checkTwoStates(format: string, rule: Rule): void {
  if (rule.states > 2) {
    throw new Refusal(
      message(
        '{0} has two states, and {1} has {2}. Use RLE.',
        format,
        formatRule(rule),
        rule.states,
      ),
    );
  }
}
