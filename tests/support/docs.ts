import { readdirSync, readFileSync } from 'node:fs';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];

/** Each fenced block in this language, from the README and every page of the docs. */
export function codeBlocks(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n([^]+?)^\`\`\``, 'gm');
  return PAGES.filter((page) => page.endsWith('.md')).flatMap((page) => {
    const text = readFileSync(page, 'utf8');
    return Array.from(text.matchAll(fence), ({ 1: code, index }) => ({
      page,
      line: text.slice(0, index).split('\n').length,
      code,
    }));
  });
}
