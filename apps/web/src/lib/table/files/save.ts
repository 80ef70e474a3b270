/** Hands a file to the browser to save, under a name that every system accepts, and gives that name. */
export function save(content: Blob, title: string, extension: string): string {
  const stem = [...title.replace(/[\\/:*?"<>|\s\p{Cc}\p{Cf}]+/gu, ' ')].slice(0, 60).join('');
  const name = `${stem.replace(/^[. ]+|[. ]+$/g, '') || 'plot-armor'}.${extension}`;
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}
