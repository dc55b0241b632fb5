import { InputError } from '@tepui/base';
import { addressesOf } from './builtin-inputs';
import { runAlone, runTogether } from './lanes';
import type { Machine } from './machine';
import { describeValue, entriesOf, refuseName } from './values';

/** The bytes of storage blocks, by the block's name. Shaders read and write them in place. */
export type Buffers = Readonly<Record<string, ArrayBufferView>>;

export function setBuffers({ manifest, buffers }: Machine, given: Buffers): void {
  const names = manifest.buffers.map(({ name }) => name);
  for (const [name, view] of entriesOf(given, 'the buffers')) {
    const index = names.indexOf(name);
    if (index < 0) refuseName(`storage block '${name}'`, name, names);
    if (!ArrayBuffer.isView(view))
      throw new InputError(
        'invalid-input',
        `storage block '${name}' takes a typed array or a DataView, not ${describeValue(view)}`,
      );
    const { size } = manifest.buffers[index];
    if (view.byteLength < size)
      throw new InputError(
        'invalid-input',
        `storage block '${name}' takes at least ${size} bytes, not ${view.byteLength}`,
      );
    buffers[index] = new DataView(view.buffer, view.byteOffset, view.byteLength);
  }
}

/** Calls `visit` for each point of a box, x fastest. It is given the same array each time. */
function forEachPoint(size: readonly number[], visit: (point: readonly number[], index: number) => void): void {
  const point = [0, 0, 0];
  let index = 0;
  for (point[2] = 0; point[2] < size[2]; point[2]++)
    for (point[1] = 0; point[1] < size[1]; point[1]++)
      for (point[0] = 0; point[0] < size[0]; point[0]++) visit(point, index++);
}

export function dispatch(machine: Machine, counts: readonly number[]): void {
  const stage = machine.stage('compute', 'dispatch');
  const wrong = counts.findIndex((count) => !Number.isInteger(count) || count < 0);
  if (wrong >= 0)
    throw new InputError(
      'invalid-input',
      `dispatch takes whole numbers of workgroups, not ${describeValue(counts[wrong])}`,
    );
  const { memory, code } = stage;
  const { workgroupSize, lanes, laneSize } = stage.plan;
  const [countAt, groupAt, localAt, globalAt, indexAt] = (
    ['groupCount', 'group', 'local', 'global', 'localIndex'] as const
  ).map((meaning) => addressesOf(stage, meaning));
  forEachPoint(counts, (group) => {
    code.startGroup();
    forEachPoint(workgroupSize, (local, index) => {
      const base = lanes > 1 ? index * laneSize : 0;
      code.start(base);
      for (let i = 0; i < 3; i++) {
        for (const at of countAt) memory[base + at + i] = counts[i];
        for (const at of groupAt) memory[base + at + i] = group[i];
        for (const at of localAt) memory[base + at + i] = local[i];
        for (const at of globalAt) memory[base + at + i] = group[i] * workgroupSize[i] + local[i];
      }
      for (const at of indexAt) memory[base + at] = index;
      if (lanes === 1) runAlone(stage);
    });
    if (lanes > 1) runTogether(stage, lanes);
  });
}
