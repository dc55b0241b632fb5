import { defineConfig } from 'tsup';
import { bundleOptions } from '../shader-build/src/bundle-options';

export default defineConfig({
  ...bundleOptions('../..'),
  entry: { main: 'src/main.ts', worker: 'src/jobs/worker.ts' },
});
