// Connect an Agent, and Disconnect an Agent.
import {
  commands,
  env,
  ExtensionKind,
  FileSystemError,
  type QuickPickItem,
  TabInputTextDiff,
  Uri,
  window,
  workspace,
} from 'vscode';
import { message, Refusal } from '../../../games/messages';
import { configFileOf, hookCommand } from '../../../platform/hooks/inbox';
import { hookFolder } from '../../../platform/hooks/installed';
import { HAS_LOCAL_FILES } from '../../../platform/localFiles';
import type { Services } from '../../app/services';
import { randomId } from '../../base/ids';
import { allTabs } from '../../surface/editorTab';
import { t } from '../../ui/l10n';
import { causeOf, reportFailure } from '../../ui/notifications';
import { withoutLinks, withoutLinksOrIcons } from '../../ui/plainText';
import type { HookSource } from '../sources/hooks';
import { type Connection, CONNECTIONS } from './connections';
import { withHooks, withoutHooks } from './hookFile';

const LARGEST_FILE_MB = 1;

type Way = 'connect' | 'disconnect';

/** A text of nothing is a file that does not exist. */
interface Change {
  file: Uri;
  before: string | undefined;
  after: string | undefined;
}

export async function changeConnection(
  services: Services,
  way: Way,
  hooks: HookSource,
  chosen?: Connection,
): Promise<void> {
  const isBesideAgents =
    !env.remoteName || services.extension.extension.extensionKind === ExtensionKind.Workspace;
  if (!HAS_LOCAL_FILES || !isBesideAgents) {
    throw new Error(
      t(
        'Hooks reach Recess only on the machine that the agent runs on. In a remote window, set "remote.extensionKind" to { "recess.recess": ["workspace"] } and install Recess there. Agents in a terminal need no hooks.',
      ),
    );
  }
  const connection = chosen ?? (await askForAgent(services, way));
  if (!connection) {
    return;
  }
  const change = await changeFor(services, connection, way);
  const isNeeded = change.before !== change.after;
  if (isNeeded && !(await askForConsent(services, connection, way, change))) {
    return;
  }
  if (way === 'connect') {
    await hooks.start();
  }
  await (isNeeded && apply(change));
  if (way === 'connect') {
    const undo = (): Promise<void> => changeConnection(services, 'disconnect', hooks, connection);
    reportFailure(confirmConnection(connection, undo));
  } else {
    await ((await connectedAgents()).length === 0 && hooks.uninstall());
    void window.showInformationMessage(t('{0} is disconnected.', connection.product));
  }
}

async function confirmConnection({ id, product }: Connection, undo: () => unknown): Promise<void> {
  const text =
    id === 'codex'
      ? t('{0} is connected. It runs the hooks once you have trusted them in /hooks.', product)
      : t('{0} is connected. A session that is already running may need a restart.', product);
  await ((await window.showInformationMessage(text, t('Undo'))) && undo());
}

async function askForAgent({ pickers }: Services, way: Way): Promise<Connection | undefined> {
  const connected = await connectedAgents();
  const items = (way === 'connect' ? CONNECTIONS : connected).map((connection) => ({
    connection,
    label: connection.product,
    description: connected.includes(connection) ? t('connected') : undefined,
    detail: withoutLinksOrIcons(fileOf(connection).fsPath),
  }));
  if (items.length === 0) {
    void window.showInformationMessage(t('No agent is connected.'));
    return undefined;
  }
  const title = way === 'connect' ? t('Connect an Agent') : t('Disconnect an Agent');
  const placeholder = t('You see the change to its file before it is made');
  return (await pickers.pick({ title, placeholder, items }))?.connection;
}

/** A file that cannot be read counts if it names the hook folder, so that choosing it tells why. */
async function connectedAgents(): Promise<Connection[]> {
  const texts = await Promise.all(CONNECTIONS.map((each) => textOf(fileOf(each)).catch(() => '')));
  return CONNECTIONS.filter((_, index) => /\.recess[/"']/.test(texts[index] ?? ''));
}

async function changeFor(services: Services, connection: Connection, way: Way): Promise<Change> {
  const { id, events, entryFor, answer = {}, isVersioned, ownsFile } = connection;
  const file = fileOf(connection);
  try {
    const before = await textOf(file);
    if (!entryFor) {
      const plugin = Uri.joinPath(services.extension.extensionUri, 'dist/hooks/opencode.js');
      return { file, before, after: way === 'connect' ? await textOf(plugin) : undefined };
    }
    const entries = Object.fromEntries(
      Object.keys(events).map((event) => [event, entryFor(hookCommand(id, event, answer))]),
    );
    if (way === 'connect') {
      return { file, before, after: withHooks(before ?? '', entries, isVersioned) };
    }
    const after = before && withoutHooks(before, isVersioned);
    const isLeftBlank = ownsFile && after === withHooks('', {}, isVersioned);
    return { file, before, after: isLeftBlank ? undefined : after };
  } catch (cause) {
    throw new Error(t('{0} was left as it is. {1}', file.fsPath, causeOf(cause)), { cause });
  }
}

/** Shows the change in a diff editor, under a list that stays open while the user reads. */
async function askForConsent(
  { pickers }: Services,
  { product }: Connection,
  way: Way,
  { file, before, after }: Change,
): Promise<boolean> {
  const scheme = `recess-change-${randomId()}`;
  const provider = workspace.registerTextDocumentContentProvider(scheme, {
    provideTextDocumentContent: ({ query }) => (query === 'before' ? before : after) ?? '',
  });
  const sides = ['before', 'after'].map((query) => file.with({ scheme, query }));
  const consent: QuickPickItem = {
    label: t('Make This Change'),
    detail:
      way === 'connect'
        ? withoutLinksOrIcons(t('The hooks run a script that Recess keeps in {0}', hookFolder()))
        : undefined,
  };
  try {
    const heading = t('{0}: proposed change', file.path.split('/').at(-1)!);
    await commands.executeCommand('vscode.diff', ...sides, heading, { preview: false });
    const picked = await pickers.pick({
      title: way === 'connect' ? t('Connect {0}?', product) : t('Disconnect {0}?', product),
      placeholder: withoutLinks(file.fsPath),
      items: [consent, { label: t('Cancel') }],
      staysOpen: true,
    });
    return picked === consent;
  } finally {
    await window.tabGroups.close(
      allTabs().filter(
        ({ input }) => input instanceof TabInputTextDiff && input.modified.scheme === scheme,
      ),
    );
    provider.dispose();
  }
}

/** It writes in place, which keeps a link, and the file's permissions. */
async function apply({ file, before, after }: Change): Promise<void> {
  if ((await textOf(file)) !== before) {
    throw new Error(t('{0} changed while you were reading, and was left as it is.', file.fsPath));
  }
  await (after === undefined
    ? workspace.fs.delete(file)
    : workspace.fs.writeFile(file, new TextEncoder().encode(after)));
}

function fileOf({ file }: Connection): Uri {
  return Uri.file(configFileOf(...file));
}

async function textOf(file: Uri): Promise<string | undefined> {
  try {
    if ((await workspace.fs.stat(file)).size > LARGEST_FILE_MB * 2 ** 20) {
      throw new Refusal(message('It is larger than {0} MB.', LARGEST_FILE_MB));
    }
    const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
    return decoder.decode(await workspace.fs.readFile(file));
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') {
      return undefined;
    }
    throw error;
  }
}
