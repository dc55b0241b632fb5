import { threePrelude } from '@tepui/unplugin/three';
import tepui from '@tepui/unplugin/vite';

export default { plugins: [tepui({ api: 'webgl2', prelude: threePrelude, minify: true })] };
