import { loadBundle } from './load-bundle';

loadBundle(__dirname).runWorker();
