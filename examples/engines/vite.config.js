import { fileURLToPath } from 'node:url';

// Your project has an engine of its own. This folder borrows the copies that the adapters are tested with.
const borrow = (name) => [name, fileURLToPath(new URL(`../../tools/adapters/node_modules/${name}`, import.meta.url))];

export default { resolve: { alias: Object.fromEntries(['@babylonjs/core', 'playcanvas', 'pixi.js'].map(borrow)) } };
