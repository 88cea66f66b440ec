// The questions that a floating pattern may raise as it lands. Closing one leaves it floating.
import type { VNode } from 'preact';
import { formatGrid, UNBOUNDED } from '../../../src/games/life/rules/grid';
import { formatRule, type RuleOutline } from '../../../src/games/life/rules/rule';
import { Dialog } from '../../common/Dialog';
import { t } from '../../common/l10n';
import { land, landUnder } from '../floating';
import { closeDialog, rule as worldRule } from '../state';

type Answer = [label: string, choose: () => void];

export function OtherRuleDialog({ rule }: { rule: RuleOutline }): VNode {
  const current = worldRule.value;
  return (
    <Question
      title={t('Another Rule')}
      text={t(
        'This pattern was written for {0}. The world runs {1}.',
        withoutSameGrid(rule, current),
        withoutSameGrid(current, rule),
      )}
      first={[t('Change the Rule'), () => landUnder(rule)]}
      second={[t('Keep the Rule'), () => landUnder(current)]}
    />
  );
}

export function OverhangDialog({ rule }: { rule: RuleOutline }): VNode {
  const unbounded = { ...rule, grid: UNBOUNDED };
  return (
    <Question
      title={t('It Does Not Fit')}
      text={t('Part of the pattern lies outside the board.')}
      first={[t('Use the Unbounded Plane'), () => land(unbounded)]}
      second={[t('Clip It'), () => land(rule)]}
    />
  );
}

function Question(props: { title: string; text: string; first: Answer; second: Answer }): VNode {
  const { title, text, first, second } = props;
  return (
    <Dialog title={title} onClose={closeDialog}>
      <p class="prose">{text}</p>
      <div class="actions">
        <button type="button" class="button primary" autofocus onClick={first[1]}>
          {first[0]}
        </button>
        <button type="button" class="button secondary" onClick={second[1]}>
          {second[0]}
        </button>
      </div>
    </Dialog>
  );
}

function withoutSameGrid(rule: RuleOutline, other: RuleOutline): string {
  return formatGrid(rule.grid) === formatGrid(other.grid) ? rule.name : formatRule(rule);
}
