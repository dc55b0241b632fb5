/** Completion and hover, which are loaded when an editor is first used. */
import { autocompletion, type CompletionSource, startCompletion } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip } from '@codemirror/view';
import type { NameKind } from '@tepui/language-service';
import { create } from '../dom';
import type { Subject } from '../pipeline/service';
import { compiler } from '../pipeline/workers';
import type { EditedStage } from '../sources';

/** CodeMirror's names for the kinds that it spells otherwise. */
const ICONS: Partial<Record<NameKind, string>> = {
  parameter: 'variable',
  field: 'property',
  swizzle: 'property',
  struct: 'class',
  block: 'class',
  macro: 'constant',
};

/** Offers names for a word that was typed while this module loaded. */
export function completeTypedWord(view: EditorView): void {
  const { head } = view.state.selection.main;
  if (view.hasFocus && /[a-z_]\w*$/i.test(view.state.sliceDoc(view.state.doc.lineAt(head).from, head)))
    startCompletion(view);
}

export function assistance(stage: EditedStage, subject: () => Subject): Extension {
  const complete: CompletionSource = async (context) => {
    if (!context.explicit && !context.matchBefore(/(?<![\w.])[a-z_]\w*|[a-z_\])]\w*\.\w*/i)) return null;
    const { place, items } = await compiler().completions(subject(), stage, context.pos);
    const options = items.map(({ label, kind, detail, isBuiltin }) => ({
      label,
      detail,
      type: ICONS[kind] ?? kind,
      boost: Number(!isBuiltin),
    }));
    return { from: place.start, options, validFor: /^\w*$/ };
  };
  const explain = hoverTooltip(async (_, offset) => {
    const hover = await compiler().hover(subject(), stage, offset);
    if (!hover) return null;
    const notes = hover.notes.map((note) => create('p', {}, note));
    const dom = create('div', { className: 'about' }, create('code', {}, hover.code), ...notes);
    return { pos: hover.place.start, end: hover.place.end, create: () => ({ dom }) };
  });
  return [autocompletion({ override: [complete] }), explain];
}
