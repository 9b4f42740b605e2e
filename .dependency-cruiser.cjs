/** The folders of `src`, from the ground floor up. A folder imports only from floors below it. */
const FLOORS = ['core', 'tiles', 'lexicon', 'play', 'games', 'library|rooms', 'server|web', 'cli'];

const floorRules = FLOORS.slice(0, -1).map((floor, level) => ({
  name: `${floor} imports from a floor above`,
  from: { path: `^src/(${floor})/` },
  to: { path: `^src/(${FLOORS.slice(level + 1).join('|')})/` },
}));

const rules = [
  ...floorRules,
  {
    name: 'one game imports another',
    from: { path: '^src/games/([^/]+)/' },
    to: { path: '^src/games/', pathNot: '^src/games/$1/' },
  },
  {
    name: 'the page imports the server',
    from: { path: '^src/web/' },
    to: { path: '^src/server/' },
  },
  {
    name: 'Node code imports the page',
    from: { path: '^src/(cli|server)/' },
    to: { path: '^src/web/' },
  },
  {
    name: 'code that runs in a page imports from Node',
    from: { path: '^src/(core|tiles|lexicon|play|games|rooms|web)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'installed code imports a dev dependency',
    from: { path: '^src/', pathNot: '^src/web/' },
    to: { dependencyTypes: ['npm-dev'] },
  },
  { name: 'an import cycle', from: {}, to: { circular: true } },
  { name: 'an import that does not resolve', from: {}, to: { couldNotResolve: true } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
