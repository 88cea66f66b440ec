import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cellsOfEntry, type Entry, fileOf } from '../../../src/games/life/library/entry';
import { LIBRARY } from '../../../src/games/life/library/library';
import { Dialog } from '../../common/Dialog';
import { t } from '../../common/l10n';
import { host, postPaste } from '../channel';
import { closeDialog, status } from '../state';
import { describeBehaviour } from '../wording';
import { Thumbnail } from './Thumbnail';

const STEP_BY_KEY: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5 };

export function LibraryDialog(): VNode {
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const found = search(query);
  // In a file, the likelier wish is to add to it.
  const usual = status.peek()?.isDocument ? 'paste' : 'open';
  const other = usual === 'open' ? 'paste' : 'open';
  const labels = { open: t('Open'), paste: t('Stamp') };

  const use = (type: 'open' | 'paste', entry = found[active]): void => {
    if (entry) {
      closeDialog();
      const text = fileOf(entry);
      return type === 'open' ? host.post({ type, text }) : postPaste(text);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEP_BY_KEY[event.key];
    if (step) {
      event.preventDefault();
      setActive(Math.max(0, Math.min(found.length - 1, active + step)));
    } else if (event.key === 'Enter' && !event.isComposing) {
      event.preventDefault();
      use(event.shiftKey ? other : usual);
    }
  };
  useLayoutEffect(() => {
    list.current?.children[active]?.scrollIntoView({ block: 'nearest' });
  }, [active, query]);

  return (
    <Dialog title={t('Pattern Library')} onClose={closeDialog}>
      <div class="field">
        <input
          autofocus
          role="combobox"
          aria-label={t('Search patterns')}
          aria-expanded
          aria-controls="library"
          aria-activedescendant={found[active] && `entry-${active}`}
          placeholder={t('Name, kind, period, rule or finder')}
          spellcheck={false}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) => {
            setQuery(currentTarget.value);
            setActive(0);
          }}
        />
      </div>
      <div id="library" class="library" role="listbox" aria-label={t('Patterns')} ref={list}>
        {found.map((entry, index) => (
          <div
            key={entry.name}
            id={`entry-${index}`}
            role="option"
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setActive(index)}
            onDblClick={() => use(usual, entry)}
          >
            <EntryCard entry={entry} />
          </div>
        ))}
        {found.length === 0 && <p class="muted prose">{t('No pattern matches "{0}".', query)}</p>}
      </div>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          title="Enter"
          disabled={!found[active]}
          onClick={() => use(usual)}
        >
          {labels[usual]}
        </button>
        <button
          type="button"
          class="button secondary"
          title="Shift+Enter"
          disabled={!found[active]}
          onClick={() => use(other)}
        >
          {labels[other]}
        </button>
      </div>
    </Dialog>
  );
}

function EntryCard({ entry }: { entry: Entry }): VNode {
  return (
    <>
      <Thumbnail cells={cellsOfEntry(entry)} />
      <div>
        <strong>{t(entry.name)}</strong>
        <p>{factsOf(entry)}</p>
        <p class="muted">
          {t(entry.description)} {entry.credit && `${t(entry.credit)}.`}
        </p>
      </div>
    </>
  );
}

function factsOf({ behaviour, rule }: Entry): string {
  return describeBehaviour(behaviour) + (rule ? ` · ${rule}` : '');
}

/** An entry must have every word, and a number whole. Those that have them in their name lead. */
function search(query: string): Entry[] {
  const wordsOf = (text: string): string[] =>
    text
      .toLowerCase()
      .split(/[\s,.-]+/)
      .filter(Boolean);
  const hasAll = (...texts: string[]): boolean => {
    const words = texts.flatMap(wordsOf);
    const matches = (sought: string): boolean =>
      words.some((word) => (/^\d+$/.test(sought) ? word === sought : word.includes(sought)));
    return wordsOf(query).every(matches);
  };
  const named = LIBRARY.filter(({ name }) => t(name).toLowerCase() === query.trim().toLowerCase());
  const byName = LIBRARY.filter(({ name }) => hasAll(name, t(name)));
  const byFacts = LIBRARY.filter((entry) => hasAll(entry.name, factsOf(entry), entry.credit ?? ''));
  const byDescription = LIBRARY.filter(({ name, description }) => hasAll(name, t(description)));
  return [...new Set([...named, ...byName, ...byFacts, ...byDescription])];
}
