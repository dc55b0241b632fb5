import { printable } from '@tepui/base';
import { probe } from '@tepui/cpu-backend';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { Flags } from '../flags';
import { runOnce } from '../jobs/repeat';
import { print, STANDARD_OUTPUT } from '../output';
import { toJson } from '../report';
import type { Status } from '../status';
import { otherRow, sceneFor, uniformsAt } from './draw/scene';
import { loadSubject, stepLimitError } from './draw/subject';
import { formatTraces } from './draw/trace-text';
import { DEFAULT_SIZE } from './draw-flags';

/** JSON would write each of these as `null`. */
function withNonFiniteAsText(value: object): unknown {
  const spell = (_: string, item: unknown): unknown =>
    typeof item === 'number' && !Number.isFinite(item) ? String(item) : item;
  return JSON.parse(JSON.stringify(value, spell));
}

export function run(inputs: string[], flags: Flags): Promise<Status> {
  const { size = DEFAULT_SIZE, pixel: [x, y] = [0, 0], frame = 0, maxSteps } = flags;
  return runOnce({ ...flags, output: STANDARD_OUTPUT }, async (report) => {
    const place = `pixel ${x},${y} of ${size.width}x${size.height}`;
    if (x >= size.width || y >= size.height) throw new InputError(`there is no ${place}; the first is 0,0`);
    const subject = await loadSubject(inputs, flags, report);
    if (!subject) return undefined;
    const scene = sceneFor(subject.program, subject.files, size, flags);
    const uniforms = { ...scene.fixed, ...uniformsAt(frame, scene) };
    const pixel = [x, otherRow(y, scene)] as const;
    const result = probe(subject.program, { ...subject.options, ...scene.call, ...size, pixel, uniforms, maxSteps });
    report.add(result.diagnostics);
    if (!result.ok) return undefined;
    const { fragments, colors, stopped } = result;
    if (flags.json) print(toJson(withNonFiniteAsText({ pixel: [x, y], colors, fragments })));
    else print(formatTraces(place, fragments, colors));
    if (stopped) report.add([stepLimitError(stopped)]);
    return printable(scene.assumptions.join('; '));
  });
}
