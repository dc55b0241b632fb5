import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkColors } from './colors';
import { IsolatedJudge } from './isolation';
import { Report } from './report';

describe('isolation', () => {
  function judgeWith(timeoutSeconds) {
    const judge = new IsolatedJudge(timeoutSeconds, new URL('../testing/unreliable-worker.ts', import.meta.url));
    onTestFinished(() => judge.close());
    return (id) => judge.judge({ test: { id } });
  }

  test('a crash fails its own case and no other', async () => {
    const judge = judgeWith(30);
    expect(await judge('crashes')).toEqual({ status: 'failed', reason: "the driver's process ended with SIGKILL" });
    expect(await judge('works')).toEqual({ status: 'passed' });
  });

  test('a hang fails its case', async () => {
    expect(await judgeWith(0.2)('hangs')).toEqual({ status: 'failed', reason: 'no result in 0.2 s' });
  });

  test('a missing driver stops the run', () => expect(judgeWith(30)('has no driver')).rejects.toThrow('no Vulkan'));
});

describe('colours', () => {
  const check = (expected, drawn) => checkColors({ runs: [{ expect: expected }] }, async () => [{ targets: [drawn] }]);

  test('pass within the tolerance', async () =>
    expect(await check([1, 0.5, null, 1], [0.99, 0.51, 0.3, 1])).toBeUndefined());

  test('fail beyond it', async () => {
    expect(await check([0, 1, 0, 1], [0, 0.97, 0, 1])).toBe('run 1 of 1 drew (0, 0.97, 0, 1), not (0, 1, 0, 1)');
  });
});

test('a run fails when more of its cases are blank than is allowed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tepui-'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const report = new Report();
  for (const status of ['passed', 'passed', 'passed', 'blank']) report.add('case', { status });
  expect([25, 24].map((maxBlank) => report.finish(join(folder, 'failed.txt'), 100, maxBlank))).toEqual([0, 1]);
});
