import { config } from '@vscode/l10n';
import { type ComponentChild, render } from 'preact';
import { mountAnnouncer } from './announcer';
import { watchFocus } from './focus';
import { finishFocusHandovers } from './outerFrame';
import { page } from './pageData';
import '@vscode/codicons/dist/codicon.css';
import './base.css';
import './controls.css';
import './records.css';
import './slider.css';
import './work.css';
import './short.css';

export function mount(app: ComponentChild): void {
  config({ contents: page.translations });
  watchFocus();
  finishFocusHandovers();
  render(app, document.body.appendChild(document.createElement('main')));
  mountAnnouncer();
}
