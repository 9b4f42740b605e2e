/** Copies text or, with no clipboard as on plain HTTP, selects where it is shown. Says which it did. */
export async function copyText(text: string, shown: Node | null): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    if (shown instanceof HTMLTextAreaElement) {
      shown.focus();
      shown.select();
    } else if (shown) getSelection()?.selectAllChildren(shown);
    return 'The text is selected, for you to copy.';
  }
}
