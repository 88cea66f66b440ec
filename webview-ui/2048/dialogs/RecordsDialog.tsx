import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Progress, SizeRecords } from '../../../src/protocol/2048/panel';
import { Dialog } from '../../common/Dialog';
import { formatDuration } from '../../../src/protocol/duration';
import { formatNumber } from '../../common/format';
import { t } from '../../common/l10n';
import { tileColours, tileLabel } from '../tileLook';
import { ProgressRecords } from './ProgressRecords';

type Standing = SizeRecords['own'];

type Row = [label: string, valueOf: (standing: Standing) => string | false];

interface Props {
  records: SizeRecords[];
  progress: Progress;
  size: number;
  onClose: () => void;
}

export function RecordsDialog({ records, progress, size, onClose }: Props): VNode {
  const [showsProgress, setShowsProgress] = useState(false);
  const tab = (label: string, isProgress: boolean): VNode => (
    <button
      type="button"
      class="button quiet"
      aria-pressed={isProgress === showsProgress}
      onClick={() => setShowsProgress(isProgress)}
    >
      {label}
    </button>
  );
  const tabs = (
    <span class="tabs">
      {tab(t('Scores'), false)}
      {tab(t('Accuracy'), true)}
    </span>
  );
  return (
    <Dialog title={t('Records')} class="all-records" beside={tabs} onClose={onClose}>
      {showsProgress ? (
        <ProgressRecords progress={progress} />
      ) : (
        <Scores records={records} size={size} />
      )}
    </Dialog>
  );
}

function Scores({ records, size: playedSize }: Pick<Props, 'records' | 'size'>): VNode {
  const [size, setSize] = useState(playedSize);
  const { own, assisted } = records.find((entry) => entry.size === size)!;
  const rows: Row[] = [
    [t('Best score'), ({ score }) => score > 0 && formatNumber(score)],
    [t('Best tile'), ({ peak }) => peak > 0 && tileLabel(peak)],
    [t('Games'), ({ games }) => formatNumber(games)],
    [t('Wins'), ({ wins }) => formatNumber(wins)],
    ...fastestWinRows([own, assisted]),
  ];

  return (
    <>
      <table class="records">
        <thead>
          <tr>
            <td class="field">
              <select
                autofocus
                aria-label={t('Size')}
                value={size}
                onChange={(event) => setSize(+event.currentTarget.value)}
              >
                {records.map((entry) => (
                  <option value={entry.size}>{`${entry.size}×${entry.size}`}</option>
                ))}
              </select>
            </td>
            <th scope="col">{t('On your own')}</th>
            <th scope="col" title={t('With undo, hints or autoplay')}>
              {t('With help')}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, valueOf]) => (
            <tr>
              <th scope="row">{label}</th>
              <td>{valueOf(own) || '–'}</td>
              <td>{valueOf(assisted) || '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <RecentGames title={t('Recent games on your own')} games={own.recent} />
      <RecentGames title={t('Recent games with help')} games={assisted.recent} />
    </>
  );
}

/** Times to different targets cannot be compared, so each target has a row. */
function fastestWinRows(standings: Standing[]): Row[] {
  const timeText = (winMs: number | undefined): string | false =>
    winMs !== undefined && formatDuration(winMs);
  const targets = new Set(standings.flatMap(({ winMsByTarget }) => Object.keys(winMsByTarget)));
  const rows = [...targets]
    .sort((first, second) => Number(second) - Number(first))
    .map((target): Row => [
      t('Fastest win to {0}', tileLabel(Number(target))),
      ({ winMsByTarget }) => timeText(winMsByTarget[target]),
    ]);
  if (standings.some(({ winMs }) => winMs !== undefined)) {
    rows.push([t('Fastest win, target not recorded'), ({ winMs }) => timeText(winMs)]);
  }
  return rows.length > 0 ? rows : [[t('Fastest win'), () => false]];
}

/** A bar for each game's score, oldest first, in the colour of its largest tile. */
function RecentGames({ title, games }: { title: string; games: Standing['recent'] }): VNode | null {
  const most = Math.max(1, ...games.map(({ score }) => score));
  return games.length === 0 ? null : (
    <div class="recent">
      <h3>{title}</h3>
      <span class="muted">{t('Up to {0}', formatNumber(most))}</span>
      <ol aria-label={title}>
        {games.map(({ score, peak }) => {
          const label = t('Score {0}, largest tile {1}', formatNumber(score), tileLabel(peak));
          const style = {
            height: `${(100 * score) / most}%`,
            background: tileColours(peak).background,
          };
          return <li title={label} aria-label={label} style={style} />;
        })}
      </ol>
    </div>
  );
}
