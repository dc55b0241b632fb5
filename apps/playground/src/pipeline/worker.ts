import type { Sources } from '../sources';
import { build } from './build';

let builds = 0;

addEventListener('message', ({ data }: MessageEvent<Sources>) => postMessage(build(data, builds++ === 0)));
