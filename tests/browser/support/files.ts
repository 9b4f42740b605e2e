import { button } from './places.ts';

/** Presses a button that asks for a file, and gives it a path, or a name and contents. */
export async function pickFile(page, label, name, contents) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, label).click();
  const file = contents && { name, mimeType: 'text/plain', buffer: Buffer.from(contents) };
  await (await choosing).setFiles(file ?? name);
}
