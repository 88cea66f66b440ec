import { env, type ExtensionContext, l10n, Uri, type Webview, type WebviewOptions } from 'vscode';
import type { PageData } from '../../protocol/common';
import { keysOf } from '../app/commandTable';
import { COMMANDS } from '../app/commands';
import type { GameEntry } from '../app/game';
import { randomId } from '../base/ids';

export function webviewOptions(context: ExtensionContext): WebviewOptions {
  return { enableScripts: true, localResourceRoots: [assetsOf(context)] };
}

/** Gives a webview the empty page that a game's script draws into. */
export function loadPage(context: ExtensionContext, webview: Webview, game: GameEntry): void {
  const asset = (name: string): string =>
    webview.asWebviewUri(Uri.joinPath(assetsOf(context), name)).toString();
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
  const keys = keysOf(COMMANDS, game.commands);
  const data: PageData = { version, keys, translations: l10n.bundle ?? {} };

  webview.options = webviewOptions(context);
  webview.html = `<!doctype html>
<html lang="${attribute(env.language)}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${attribute(policy)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Recess</title>
    <link rel="stylesheet" href="${attribute(asset(`${game.id}.css`))}">
  </head>
  <body data-game="${attribute(game.id)}" data-page="${attribute(JSON.stringify(data))}">
    <script nonce="${nonce}" src="${attribute(asset(`${game.id}.js`))}"></script>
  </body>
</html>`;
}

function assetsOf(context: ExtensionContext): Uri {
  return Uri.joinPath(context.extensionUri, 'dist', 'webview');
}

function attribute(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
}
