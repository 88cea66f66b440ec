// Finds every text that a user can see. The English text is its own key in the bundles.
import { globSync } from 'glob';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { LIBRARY } from '../src/games/life/library/library';
import { OBJECT_NAMES } from '../src/games/life/library/names';
import { inProject, ROOT } from './project';

export const LANGUAGES = ['zh-cn', 'ko'];

/** A session's translator is a member of what it is handed. */
const TRANSLATOR = /^(message|t|[\w.]*context\.t)$/;

/** Gives each text with the first file that has it. */
export function usedStrings(): Map<string, string> {
  const found = new Map<string, string>();
  const note = (text: string, file: string): void => void found.set(text, found.get(text) ?? file);

  for (const file of globSync('{src,webview-ui}/**/*.{ts,tsx}', {
    cwd: ROOT,
    posix: true,
  }).sort()) {
    const text = readFileSync(inProject(file), 'utf8');
    const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
    const visit = (node: ts.Node): void => {
      if (ts.isCallExpression(node) && TRANSLATOR.test(node.expression.getText(source))) {
        const [first] = node.arguments;
        if (first && ts.isStringLiteralLike(first)) {
          note(first.text, file);
        }
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  const library = LIBRARY.flatMap(({ name, description, credit }) => [
    name,
    description,
    ...(credit ? [credit] : []),
  ]);
  for (const text of [...library, ...Object.values(OBJECT_NAMES)]) {
    note(text, 'src/games/life/library');
  }
  return found;
}
