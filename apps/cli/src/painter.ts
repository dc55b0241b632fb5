import { loadTools } from './load-bundle';

loadTools(__dirname).runPainter();
