import { basename, dirname, relative, sep } from 'node:path';
import type { SourceMapV3 } from '@tepui/compiler';
import type { OutputFile } from '@tepui/shader-build/files/write';
import { STANDARD_OUTPUT } from '../output';
import { sourceMapPath } from './output-paths';

/** A stage or a library. */
interface Written {
  readonly code: string | Uint32Array;
  readonly sourceMap?: SourceMapV3;
}

/** A map's sources are URLs that are relative to it. What is in angle brackets is no file. */
function urlFrom(folder: string, path: string): string {
  return path.startsWith('<') ? path : relative(folder, path).split(sep).map(encodeURIComponent).join('/');
}

/** The file of some code, and that of its source map. On standard output the map is in the code's last line. */
export function codeFiles(path: string, { code, sourceMap }: Written): OutputFile[] {
  if (typeof code !== 'string')
    return [{ path, content: new Uint8Array(code.buffer, code.byteOffset, code.byteLength) }];
  if (!sourceMap) return [{ path, content: code }];
  const json = JSON.stringify({ ...sourceMap, sources: sourceMap.sources.map((each) => urlFrom(dirname(path), each)) });
  const linkedTo = (url: string): OutputFile => ({ path, content: `${code}//# sourceMappingURL=${url}\n` });
  if (path === STANDARD_OUTPUT)
    return [linkedTo(`data:application/json;base64,${Buffer.from(json).toString('base64')}`)];
  const mapPath = sourceMapPath(path);
  return [linkedTo(encodeURIComponent(basename(mapPath))), { path: mapPath, content: `${json}\n` }];
}
