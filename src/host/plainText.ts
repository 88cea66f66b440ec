// VS Code reads markup in some of the text that it is given. A user's text must stay text.

/** A notification would turn `[text](command:id)` into a live link. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

/** A label would draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w-]+(~\w+)?\)/g, '\\$&');
}
