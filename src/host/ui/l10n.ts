import { l10n } from 'vscode';
import { filled, type Translate } from '../../games/messages';

/** It fills in the values itself, for the sake of Korean. */
export const t: Translate = (text, ...values) =>
  typeof text === 'string' ? filled(l10n.t(text), values) : t(text.template, ...text.values);
