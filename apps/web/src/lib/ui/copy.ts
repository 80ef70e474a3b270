import { baseLocale, getLocale } from '@plot-armor/messages';

/**
 * A link as it is sent to someone. LINE would open it in a browser of its own, where a seat is stranded, and the
 * programs that draw a link's preview name no language.
 */
export function linkToSend(link: string): string {
  const url = new URL(link);
  url.searchParams.set('openExternalBrowser', '1');
  if (getLocale() !== baseLocale) url.searchParams.set('preview', getLocale());
  return url.href;
}

/** Copies text, also on plain http, where browsers withhold `navigator.clipboard`. */
export async function copyText(text: string): Promise<boolean> {
  if (isSecureContext) {
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  }
  // Before version 18.4, Safari copies only while something is selected.
  const selected = document.body.appendChild(document.createElement('span'));
  selected.textContent = text;
  selected.style.cssText =
    'position: fixed; top: 0; opacity: 0; -webkit-user-select: text; user-select: text';
  getSelection()?.selectAllChildren(selected);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  selected.remove();
  return copied;
}
