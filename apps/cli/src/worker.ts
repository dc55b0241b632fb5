import { loadScript } from './load-bundle';

loadScript(__dirname, 'bundle').runWorker();
