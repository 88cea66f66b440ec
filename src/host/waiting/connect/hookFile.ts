// Adds Recess's hooks to an agent's JSON file, and takes them out. Both splice the text, since a
// formatter would also rewrite the user's lines beside the change.
import {
  createScanner,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { message, Refusal } from '../../../games/messages';

const BYTE_ORDER_MARK = '\ufeff';
/** The launcher's path, which every hook of ours names. */
const OUR_COMMAND = /\.recess\/report\.(sh|cmd)'/;

/** `entries` has a hook for each event. Any earlier hooks of ours are replaced. */
export function withHooks(
  text: string,
  entries: Record<string, object>,
  isVersioned = false,
): string {
  let result = withoutHooks(/\S/.test(text) ? text : `${text}{}\n`, true);
  const addIfMissing = (path: string[], value: unknown): void => {
    const root = treeOf(result);
    if (!findNodeAtLocation(root, path)) {
      result = appended(result, findNodeAtLocation(root, path.slice(0, -1))!, value, path.at(-1));
    }
  };
  if (isVersioned) {
    addIfMissing(['version'], 1);
  }
  addIfMissing(['hooks'], {});
  for (const [event, entry] of Object.entries(entries)) {
    addIfMissing(['hooks', event], []);
    const list = findNodeAtLocation(treeOf(result), ['hooks', event])!;
    if (list.type !== 'array') {
      throw refusalAt(result, list.offset, message('"{0}" should be a list.', event));
    }
    result = appended(result, list, entry);
  }
  return result;
}

/** Whatever held nothing but our hooks goes with them, except `hooks` itself if `keepsHooks`. */
export function withoutHooks(text: string, keepsHooks = false): string {
  const hooks = /\S/.test(text) ? findNodeAtLocation(treeOf(text), ['hooks']) : undefined;
  let spare = hooks && ourHookIn(hooks);
  if (!spare) {
    return text;
  }
  while (spare !== hooks!.parent && isAllThatMattersIn(text, spare, spare.parent!)) {
    if (keepsHooks && spare.parent === hooks) {
      break;
    }
    spare = spare.parent!;
  }
  return withoutHooks(removed(text, spare), keepsHooks);
}

function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(BYTE_ORDER_MARK, ' '), errors);
  const [error] = errors;
  if (error) {
    const cause = message('It is not valid JSON ({0}).', printParseErrorCode(error.error));
    throw refusalAt(text, error.offset, cause);
  }
  if (root?.type !== 'object') {
    throw new Refusal(message('It should hold one JSON object.'));
  }
  const hooks = findNodeAtLocation(root, ['hooks']);
  if (hooks && hooks.type !== 'object') {
    throw refusalAt(text, hooks.offset, message('"hooks" should be an object.'));
  }
  return root;
}

function refusalAt(text: string, offset: number, reason: Refusal['reason']): Refusal {
  return new Refusal(reason, text.slice(0, offset).split('\n').length);
}

function ourHookIn(node: Node): Node | undefined {
  const isOurs = ({ children }: Node): boolean => OUR_COMMAND.test(String(children?.[1]?.value));
  return node.type === 'object' && node.children!.some(isOurs)
    ? node
    : node.children?.map(ourHookIn).find(Boolean);
}

/** A comment of the user's keeps what it stands in. */
function isAllThatMattersIn(text: string, child: Node, parent: Node): boolean {
  const around = text.slice(parent.offset, child.offset) + text.slice(endOf(child), endOf(parent));
  return parent.type === 'property' || /^[[{]\s*[\]}]$/.test(around);
}

function appended(text: string, container: Node, value: unknown, key?: string): string {
  const lineBreak = /\r?\n/.exec(text)?.[0] ?? '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', container.offset) + 1))![0];
  const json = (key === undefined ? '' : `"${key}": `) + JSON.stringify(value, undefined, step);
  const added = `\n${json}`.replaceAll('\n', lineBreak + outer + step);
  const closing = endOf(container) - 1;
  const contentEnd = text.slice(0, closing).trimEnd().length;
  const last = container.children!.at(-1);
  if (!last) {
    const gap = text.slice(contentEnd, closing) || lineBreak + outer;
    return text.slice(0, contentEnd) + added + gap + text.slice(closing);
  }
  const comments = text.slice(endOf(last), contentEnd);
  return `${text.slice(0, endOf(last))},${comments}${added}${text.slice(contentEnd)}`;
}

/** The reverse of `appended`. */
function removed(text: string, node: Node): string {
  const siblings = node.parent!.children!;
  const before = text.slice(0, node.offset).trimEnd();
  const after = text.slice(endOf(node));
  if (siblings.length === 1) {
    return before + (before.length === node.parent!.offset + 1 ? after.trimStart() : after);
  }
  const previous = siblings[siblings.indexOf(node) - 1];
  // A line break must stay after a comment that ends the line before.
  const keepsBreak = /\/\/[^\n"]*$/.test(before) && !/^,?[ \t]*\r?\n/.test(after);
  const rest = (keepsBreak ? text.slice(0, node.offset) : before) + after;
  const scanner = createScanner(rest, true);
  scanner.setPosition(previous ? endOf(previous) : before.length);
  scanner.scan();
  const comma = scanner.getTokenOffset();
  return rest.slice(0, comma) + rest.slice(comma + 1);
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
