import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Question } from '../../../src/games/life/analysis/subject';
import type { Finding } from '../../../src/protocol/life/findings';
import { Dialog } from '../../common/Dialog';
import { t } from '../../common/l10n';
import { Progress } from '../../common/Progress';
import { host } from '../channel';
import { closeDialog, toolState } from '../state';
import { CensusReport, IdentityReport } from './Reports';

let inquiries = 0;

/** Asks the host when it opens, and closing it cancels. */
export function InquiryDialog({ question }: { question: Question }): VNode {
  const [finding, setFinding] = useState<Finding>({ state: 'working', progress: 0 });
  const area = toolState.value.selection;

  useLayoutEffect(() => {
    const inquiry = ++inquiries;
    const stopListening = host.listen((message) => {
      if (message.type === 'finding' && message.inquiry === inquiry) {
        setFinding(message.finding);
      }
    });
    host.post({ type: 'inquire', inquiry, question, area });
    return () => {
      stopListening();
      host.post({ type: 'endInquiry' });
    };
  }, []);

  const titles = {
    identify: area ? t('Identify the Selection') : t('Identify'),
    census: area ? t('Census of the Selection') : t('Census'),
  };
  return (
    <Dialog title={titles[question]} onClose={closeDialog}>
      <div class="report" role="status">
        <Report finding={finding} />
      </div>
    </Dialog>
  );
}

function Report({ finding }: { finding: Finding }): VNode {
  switch (finding.state) {
    case 'working':
      return (
        <>
          <p>{t('Running a copy of the cells...')}</p>
          <Progress value={finding.progress} />
        </>
      );
    case 'identified':
      return <IdentityReport identity={finding.identity} />;
    case 'counted':
      return <CensusReport census={finding.census} />;
    case 'refused':
      return <p class="problem">{finding.reason}</p>;
  }
}
