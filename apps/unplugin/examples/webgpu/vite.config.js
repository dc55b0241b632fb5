import tepui from '@tepui/unplugin/vite';

export default { plugins: [tepui({ api: 'webgl2', orientation: 'canvas' })] };
