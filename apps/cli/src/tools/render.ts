import { basename, extname } from 'node:path';
import { printable, times } from '@tepui/base';
import { ShaderError } from '@tepui/cpu-backend';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { Flags } from '../flags';
import { refuseToOverwrite } from '../jobs/collisions';
import { runOnce } from '../jobs/repeat';
import { STANDARD_OUTPUT } from '../output';
import { plural, type Report } from '../report';
import { Status } from '../status';
import { Album } from './draw/album';
import { numbered, pathAt } from './draw/frame-paths';
import { readImage } from './draw/images';
import { type Band, createPainter } from './draw/painter';
import { sceneFor } from './draw/scene';
import { asInputErrors, loadSubject, stepLimitError } from './draw/subject';
import { paintAll } from './draw/threads';
import { DEFAULT_SIZE, DEFAULT_TOLERANCE, PRECISIONS, type Precision, type Size } from './draw-flags';

/** Small enough to keep many threads busy with one picture, and large beside the cost of its vertices. */
const BAND_PIXELS = 8192;

function* bandsOf(
  frames: readonly number[],
  precisions: readonly Precision[],
  { width, height }: Size,
): Generator<Band> {
  // An even number, so that few quads are shaded twice.
  const rows = 2 * Math.ceil(BAND_PIXELS / width / 2);
  for (const frame of frames)
    for (const precision of precisions)
      for (let top = 0; top < height; top += rows) yield { frame, precision, top, rows: Math.min(rows, height - top) };
}

function outputPattern(name: string, frameCount: number, { output, compare }: Flags): string {
  const path = output ?? `${basename(name)}${compare === undefined ? '' : '.compare'}.png`;
  if (!['', '.png'].includes(extname(path).toLowerCase()))
    throw new InputError(`cannot write '${path}': pictures are written as PNG, so end its name in .png`);
  if (frameCount === 1) return path;
  if (path === STANDARD_OUTPUT) throw new InputError('several frames cannot go to standard output');
  return numbered(path);
}

/** Gives the summary, and whether a comparison failed. */
async function render(inputs: string[], flags: Flags, report: Report): Promise<[string, boolean] | undefined> {
  const { frames: [first, last] = [0, 0], precision = 'full', compare, tolerance = DEFAULT_TOLERANCE } = flags;
  const frames = times(last - first + 1, (i) => first + i);
  const other = PRECISIONS.find((name) => name === compare);
  if (other === precision) throw new InputError(`'--compare ${other}' needs the other '--precision'`);
  const precisions = other ? [precision, other] : [precision];
  const named = other ? undefined : compare;
  const reference = named !== undefined && frames.length > 1 ? numbered(named) : named;

  const subject = await loadSubject(inputs, flags, report);
  if (!subject) return undefined;
  const { program, files, job, options } = subject;
  const output = outputPattern(job.name, frames.length, flags);
  const pathsOf = (pattern: string): string[] => frames.map((frame) => pathAt(pattern, frame));
  const images = [...(flags.texture ?? []).map(({ path }) => path), ...(reference ? pathsOf(reference) : [])];
  refuseToOverwrite(pathsOf(output), [...subject.read, ...images]);

  const { width, height } = flags.size ?? (reference ? readImage(pathAt(reference, first)) : DEFAULT_SIZE);
  const scene = sceneFor(program, files, { width, height }, flags);
  const made = asInputErrors(() => createPainter(program, scene, options, precisions));
  report.add(made.diagnostics);
  if (!made.ok) return undefined;

  const album = new Album({ size: scene.size, precisions, output, reference, tolerance });
  const rows = frames.length * precisions.length * height;
  // Pixels that write memory can see one another's writes, so they keep to one order.
  const { images: written, storageBlocks } = program.reflection;
  const threads = written.length + storageBlocks.length > 0 ? 1 : flags.jobs;
  let done = 0;
  try {
    const commission = { job, scene, options, precisions };
    await paintAll(bandsOf(frames, precisions, scene.size), made.painter, commission, threads, (band, painted) => {
      album.add(band, painted);
      done += band.rows;
      report.progress(done, rows, `rows drawn; at ${pathAt(output, band.frame)}`);
    });
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    report.add([stepLimitError(error)]);
    return undefined;
  }
  const drew = frames.length > 1 ? `${plural(frames.length, 'frame')} to ${output}` : pathAt(output, first);
  const summary = [
    `drew ${drew} (${width}x${height})`,
    ...(subject.dialect ? [`read as ${subject.dialect}`] : []),
    ...scene.assumptions,
  ];
  return [[summary.join('; '), ...album.findings()].map(printable).join('\n'), album.differs];
}

export async function run(inputs: string[], flags: Flags): Promise<Status> {
  let differs = false;
  const status = await runOnce(flags, async (report) => {
    const [summary, failed = false] = (await render(inputs, flags, report)) ?? [];
    differs = failed;
    return summary;
  });
  return status === Status.Fine && differs ? Status.ShaderErrors : status;
}
