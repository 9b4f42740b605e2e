export * from './engine.ts';
export * from './load-in-node.ts';
