/** What a session can call in the page. */
import { objects, shaders } from './addons';
import { features } from './features';
import { complaints, pictureOf, sharedRenderer, verdictOn } from './renderers';

export { timeFrames } from './frames';
export * from './lifetime';

const GROUPS = { features, shaders, objects };

export const namesOf = (group) => Object.keys(GROUPS[group]);

export async function compare(group, name, isFallback) {
  const theirs = await pictureOf(await sharedRenderer('reference'), GROUPS[group][name]);
  const ours = await pictureOf(await sharedRenderer(isFallback ? 'fallback' : 'webgpu'), GROUPS[group][name]);
  const verdict = verdictOn(theirs, ours);
  return { ...verdict, miss: complaints.splice(0).join('\n').slice(0, 1500) || verdict.miss };
}
