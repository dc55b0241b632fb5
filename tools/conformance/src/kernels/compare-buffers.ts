import type { BufferBinding } from '@tepui/gpu-backend';
import { forEachScalar, readFloat } from './scalars';

/** By width: how far two floats may be apart, as a share of the expected one, or of 1 if that is smaller. */
const TOLERANCES: Readonly<Record<number, number>> = { 16: 2 ** -9, 32: 2 ** -17, 64: 2 ** -40 };

function isClose(expected: number, actual: number, width: number): boolean {
  if (!Number.isFinite(expected)) return Object.is(expected, actual);
  return Math.abs(expected - actual) <= TOLERANCES[width] * Math.max(1, Math.abs(expected));
}

/** Says where two copies of a buffer differ, if they do. Each byte must be equal, or part of a float that is close. */
export function findDifference(
  { members }: BufferBinding,
  expected: ArrayBuffer,
  actual: ArrayBuffer,
): string | undefined {
  const [wanted, found] = [Buffer.from(expected), Buffer.from(actual)];
  if (wanted.equals(found)) return undefined;
  const differs = wanted.map((byte, i) => Number(byte !== found[i]));
  const floats = new Map<number, string>();
  const views = [new DataView(expected), new DataView(actual)];
  for (const member of members)
    forEachScalar(member, wanted.length, (offset, { kind, width }) => {
      if (kind !== 'float') return;
      const [a, b] = views.map((view) => readFloat(view, offset, width));
      if (isClose(a, b, width)) differs.fill(0, offset, offset + width / 8);
      else for (let i = 0; i < width / 8; i++) floats.set(offset + i, `${b}, not ${a}`);
    });
  const first = differs.indexOf(1);
  if (first < 0) return undefined;
  const count = differs.reduce((a, b) => a + b);
  return `${count} bytes differ, the first at ${first}: ${floats.get(first) ?? `${found[first]}, not ${wanted[first]}`}`;
}

/** The bits of each scalar that a run changed to something other than 0, an infinity or a NaN. */
export function valuesWritten({ members }: BufferBinding, before: Uint8Array, after: ArrayBuffer): Set<string> {
  const values = new Set<string>();
  const [bytes, view] = [Buffer.from(after), new DataView(after)];
  if (bytes.equals(before)) return values;
  for (const member of members)
    forEachScalar(member, bytes.length, (offset, { kind, width }) => {
      const end = offset + width / 8;
      if (bytes.compare(before, offset, end, offset, end) === 0) return;
      const value = kind === 'float' ? readFloat(view, offset, width) : Math.max(...bytes.subarray(offset, end));
      if (value !== 0 && Number.isFinite(value)) values.add(bytes.toString('hex', offset, end));
    });
  return values;
}
