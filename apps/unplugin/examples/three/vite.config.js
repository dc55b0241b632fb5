import tepui from '@tepui/unplugin/vite';

export default { plugins: [tepui({ prelude: 'three', minify: true })] };
