import { env, type ExtensionContext, l10n, Uri, type Webview } from 'vscode';
import type { PageData } from '../../protocol/common';
import { randomId } from '../base/ids';

export function panelAssets(context: ExtensionContext): Uri {
  return Uri.joinPath(context.extensionUri, 'dist', 'webview');
}

/** The empty page that a game's script draws into. */
export function panelPage(context: ExtensionContext, webview: Webview, game: string): string {
  const asset = (name: string): string =>
    webview.asWebviewUri(Uri.joinPath(panelAssets(context), name)).toString();
  const nonce = randomId(16);
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const { version } = context.extension.packageJSON as { version: string };
  const data: PageData = { version, translations: l10n.bundle ?? {} };

  return `<!doctype html>
<html lang="${attribute(env.language)}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${attribute(policy)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Recess</title>
    <link rel="stylesheet" href="${attribute(asset(`${game}.css`))}">
  </head>
  <body data-game="${attribute(game)}" data-page="${attribute(JSON.stringify(data))}">
    <script nonce="${nonce}" src="${attribute(asset(`${game}.js`))}"></script>
  </body>
</html>`;
}

function attribute(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
}
