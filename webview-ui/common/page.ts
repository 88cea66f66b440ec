import { config } from '@vscode/l10n';
import { type ComponentChild, render } from 'preact';
import * as v from 'valibot';
import { PageData } from '../../src/protocol/common';
import { mountAnnouncer } from './announcer';
import { watchFocus } from './focus';
import '@vscode/codicons/dist/codicon.css';
import './base.css';
import './controls.css';
import './records.css';
import './slider.css';
import './work.css';

export const page = v.parse(PageData, JSON.parse(document.body.dataset.page ?? '{}'));

export function mount(app: ComponentChild): void {
  config({ contents: page.translations });
  watchFocus();
  render(app, document.body.appendChild(document.createElement('main')));
  mountAnnouncer();
}
