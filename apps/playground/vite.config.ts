import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the built page works from any folder of any static host.
  base: './',
  // The packages' sources, so that the page needs no build of theirs first.
  resolve: { conditions: ['@tepui/source', ...defaultClientConditions] },
  worker: { format: 'es' },
});
