import { fileURLToPath } from 'node:url';

// Your project has three.js of its own. This folder borrows the copy that the adapter is built against.
const build = fileURLToPath(new URL('../../packages/engines/node_modules/three/build', import.meta.url));

export default {
  resolve: { alias: { 'three/webgpu': `${build}/three.webgpu.js`, three: `${build}/three.module.js` } },
};
