import { launchChromium } from '@tepui/conformance/chromium';
import { openSession, RELEASES } from './session';

/** The median milliseconds that `render` takes. */
export type FrameTimes = Record<'moving' | 'still', { glsl: number; tsl: number }>;

/** On the newest release. */
export async function timeThreeFrames(): Promise<FrameTimes> {
  const browser = await launchChromium();
  try {
    const session = await openSession(browser, Object.values(RELEASES).at(-1) ?? '');
    return await session.call<FrameTimes>('timeFrames').finally(() => session.close());
  } finally {
    await browser.close();
  }
}
