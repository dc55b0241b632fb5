import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '@tepui/conformance/chromium';
import { Argument, Command } from 'commander';
import { PNG } from 'pngjs';
import { compareScene, type Verdict } from './compare-scene';
import { ENGINES, openEngine } from './engine-page';

const command = new Command('pnpm conformance:engines')
  .description("Draws scenes on WebGPU through the adapters, and compares each with the same engine's WebGL picture.")
  .addArgument(new Argument('[engines...]', 'by default, all').choices(ENGINES))
  .option('--match <pattern>', 'only the scenes whose names match', '')
  .option('--pictures <directory>', "where to write each scene's two pictures, WebGL's on top")
  .parse();
const options = command.opts<{ match: string; pictures?: string }>();

function save(directory: string, name: string, { pictures }: Verdict): void {
  const pixels = pictures.flatMap((each) => each.pixels);
  const width = Math.max(...pictures.map((each) => each.width));
  if (width === 0) return;
  const png = Object.assign(new PNG({ width, height: pixels.length / 4 / width }), { data: Buffer.from(pixels) });
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, `${name.replace(/\W+/g, '-')}.png`), PNG.sync.write(png));
}

const browser = await launchChromium();
try {
  for (const name of ENGINES.filter((each) => command.args.length === 0 || command.args.includes(each))) {
    const engine = await openEngine(browser, name);
    const scenes = engine.names.filter((scene) => new RegExp(options.match).test(scene));
    let matches = 0;
    for (const scene of scenes) {
      const verdict = await compareScene(engine, scene);
      const { miss, differing } = verdict;
      console.log(
        `${miss ? 'MISS' : 'ok  '} ${scene} (${(100 * differing).toFixed(2)}% differ)${miss ? `: ${miss}` : ''}`,
      );
      if (options.pictures) save(options.pictures, `${name} ${scene}`, verdict);
      if (miss) process.exitCode = 1;
      else matches++;
    }
    console.log(`${name}: ${matches} of ${scenes.length} match\n`);
    await engine.close();
  }
} finally {
  await browser.close();
}
