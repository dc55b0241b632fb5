import { extname } from 'node:path';

/** As in `frame-%04d.png`, which ffmpeg reads too. */
const NUMBER = /%(?:0(\d))?d/;

export function pathAt(pattern: string, frame: number): string {
  return pattern.replace(NUMBER, (_, digits = 0) => String(frame).padStart(Number(digits), '0'));
}

/** Gives a path a place for the frame's number, unless it has one. */
export function numbered(path: string): string {
  const extension = extname(path);
  return NUMBER.test(path) ? path : `${path.slice(0, path.length - extension.length)}-%04d${extension}`;
}
