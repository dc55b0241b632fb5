import type { IncludeResolver } from '@tepui/compiler';
import type { Job } from '../reading/read-shader';
import type { Site } from '../reading/read-to-cursor';
import { offsetWithin } from '../reading/text-map';
import type { Workspace } from './workspace';

/** A file may have many includers, and a cursor in its inactive code would have each of them read. */
const MOST_SITES = 4;

function inOwnText(job: Job, path: string, offset: number): Site[] {
  const { source } = job.shader;
  const withText = (text: string): Job => ({ ...job, shader: { ...job.shader, source: text } });
  if (typeof source === 'string') return job.shader.path === path ? [{ text: source, offset, withText }] : [];
  const within = offsetWithin(source, path, offset);
  return within === undefined ? [] : [{ text: source.text, offset: within, withText }];
}

function inInclude(job: Job, path: string, text: string, offset: number): Site {
  const withText = (source: string): Job => {
    const include: IncludeResolver = (name, from, system) => {
      const found = job.options.include?.(name, from, system);
      return found !== undefined && (typeof found === 'string' ? name : found.path) === path ? { path, source } : found;
    };
    return { ...job, options: { ...job.options, include } };
  };
  return { text, offset, withText };
}

/** The shaders that read the text at a cursor. All those given have the same text and offset. */
export function sitesOf(workspace: Workspace, path: string, offset: number): Site[] {
  let sites = workspace.likelyJobsOf(path).flatMap((job) => inOwnText(job, path, offset));
  if (sites.length === 0) {
    sites = workspace.readingsOf(path).flatMap(({ job, inclusions, texts }) => {
      const isIncluded = inclusions.some((each) => each.path === path);
      return isIncluded ? inInclude(job, path, texts.files.get(path) ?? '', offset) : inOwnText(job, path, offset);
    });
  }
  const [first] = sites;
  const isUsable = ({ text, offset: at }: Site): boolean => text === first.text && at >= 0 && at <= text.length;
  return sites.filter(isUsable).slice(0, MOST_SITES);
}
