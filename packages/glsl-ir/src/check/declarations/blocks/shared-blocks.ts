import { isSharedBlock } from '../../../types/queries';
import { type Context, error } from '../../context';

/** GL_EXT_shared_memory_block: blocks cover all of a workgroup's memory, and so leave none for other variables. */
export function checkSharedBlocks(cx: Context): void {
  const block = cx.globals.find(isSharedBlock);
  const loose = block && cx.globals.find((variable) => variable.mode === 'shared' && !isSharedBlock(variable));
  if (!loose) return;
  const message = `'${loose.name}' must be in a block, since the shader has shared blocks`;
  error(cx, 'invalid-block', message, loose, 'one is declared here', block.pos);
}
