// VS Code reads markup in some of the text that it is given. A user's text must stay text.

/** It takes no room, and parts the characters that would together be markup. */
const JOINER = '\u2060';

/** A notification, or the message of an input box, would turn `[text](command:id)` into a live link. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', `]${JOINER}(`);
}

/** For the label of a list's item, which would draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w-]+(~\w+)?\)/g, '\\$&');
}

/**
 * For an item's description or detail, whose hover is Markdown. No escape is hidden in the list
 * itself, so emphasis cannot be stopped: what must stay as it is belongs in the label.
 */
export function withoutLinksOrIcons(text: string): string {
  return withoutIcons(text).replace(/\](?=[(:[])|:(?=\/\/)|www(?=\.)|@/gi, `$&${JOINER}`);
}

/** Joins a user's texts as one label, each once. */
export function labelOf(...texts: (string | undefined)[]): string {
  return withoutIcons([...new Set(texts.filter(Boolean))].join(' · '));
}
