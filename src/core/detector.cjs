// CommonJS, because only `require` is both lazy and synchronous. `readTileSetFile` is synchronous,
// so a static import would add jschardet to every `import 'tilewright'` in Node. A bundler puts it
// in the importer's chunk, so the page must reach this module by a dynamic import.

exports.loadDetector = () => require('jschardet').chardet;
