import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Dialog, FormDialog } from '../../common/Dialog';
import { formatNumber } from '../../common/format';
import { t } from '../../common/l10n';
import { Progress } from '../../common/Progress';
import { host } from '../channel';
import { shootFilm, type Take } from '../film';
import type { Scene } from '../painter';
import { closeDialog } from '../state';

/** A browser slows down a GIF of more than 50 frames a second. */
const MOST: Take = { frames: 600, generationsAFrame: 1_000_000_000, framesASecond: 50 };
const FIELDS = Object.keys(MOST) as (keyof Take)[];

export function FilmDialog({ scene }: { scene: Scene }): VNode {
  const [texts, setTexts] = useState({ frames: '60', generationsAFrame: '1', framesASecond: '20' });
  const [problem, setProblem] = useState<string>();
  const [take, setTake] = useState<Take>();
  const labels = {
    frames: t('Frames'),
    generationsAFrame: t('Generations a frame'),
    framesASecond: t('Frames a second'),
  };

  const start = (): void => {
    const numberOf = (field: keyof Take): number =>
      Number(/^\d+$/.exec(texts[field].replace(/[\s,]/g, '')));
    const wrong = FIELDS.find((field) => numberOf(field) < 1 || numberOf(field) > MOST[field]);
    if (wrong) {
      setProblem(
        t('{0}: give a whole number from 1 to {1}.', labels[wrong], formatNumber(MOST[wrong])),
      );
    } else {
      setTake({
        frames: numberOf('frames'),
        generationsAFrame: numberOf('generationsAFrame'),
        framesASecond: numberOf('framesASecond'),
      });
    }
  };

  return take ? (
    <Shooting scene={scene} take={take} />
  ) : (
    <FormDialog
      title={t('Export as Animated GIF')}
      submitLabel={t('Export')}
      onSubmit={start}
      onClose={closeDialog}
    >
      {FIELDS.map((field) => (
        <label class="field">
          {labels[field]}
          <input
            inputMode="numeric"
            autofocus={field === 'frames'}
            value={texts[field]}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget: { value } }) => {
              setTexts((before) => ({ ...before, [field]: value }));
              setProblem(undefined);
            }}
          />
        </label>
      ))}
      <p class={problem ? 'problem' : 'muted'} role={problem ? 'alert' : undefined}>
        {problem ??
          t('It shows the view as it is, or the selection. The world itself does not move.')}
      </p>
    </FormDialog>
  );
}

/** Closing it cancels. */
function Shooting({ scene, take }: { scene: Scene; take: Take }): VNode {
  const [progress, setProgress] = useState(0);
  const cancelling = useMemo(() => new AbortController(), []);

  useLayoutEffect(() => {
    void shootFilm(scene, take, setProgress, cancelling.signal).then((bytes) => {
      if (!cancelling.signal.aborted) {
        closeDialog();
      }
      if (bytes) {
        host.post({ type: 'image', bytes, extension: 'gif' });
      }
    });
    return () => {
      cancelling.abort();
      host.post({ type: 'endFilm' });
    };
  }, []);

  return (
    <Dialog title={t('Export as Animated GIF')} onClose={closeDialog}>
      <div class="report" role="status">
        <p>{t('Running a copy of the cells...')}</p>
        <Progress value={progress} />
      </div>
    </Dialog>
  );
}
