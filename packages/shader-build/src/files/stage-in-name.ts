/** Finds a stage word anywhere in a name, however it is spelt: `fragmentShader`, `waterVS`, `frag_blur`. */
import type { Stage } from '@tepui/compiler';
import { stageOfNamePart } from './stage';

/** Too short or too common to be extensions. */
const MORE_WORDS = new Map<string, Stage>([
  ['pixel', 'fragment'],
  ['ps', 'fragment'],
  ['cs', 'compute'],
  ['tessctrl', 'tess-control'],
  ['tessellationcontrol', 'tess-control'],
  ['tessevaluation', 'tess-evaluation'],
  ['tessellationevaluation', 'tess-evaluation'],
]);

/** Before other words these say what a shader does, as in `computeVelocity`, and not what it is. */
const EVERYDAY_WORDS = ['compute', 'comp', 'geometry', 'geom', 'pixel'];

/** As in `tess_control_shader`. */
const LONGEST_PHRASE = 3;

/** Long words are also found at the end of a run of small letters, as in `waterfragment`. */
const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+?(?=(?:vertex|fragment)(?:shader)?(?![a-z]))|[A-Z]?[a-z]+/g;

export interface StageInName {
  stage: Stage;
  /** The rest of the name, which the other stages of the program share. */
  base: string;
}

function stageOfPhrase(phrase: string, isLast: boolean): Stage | undefined {
  if (!isLast && EVERYDAY_WORDS.includes(phrase)) return undefined;
  const word = phrase.replace(/shader$/, '');
  return stageOfNamePart(phrase) ?? stageOfNamePart(word) ?? MORE_WORDS.get(word);
}

/** `stem` is a file's name without its extension. Of several stage words, the last counts. */
export function findStageInName(stem: string): StageInName | undefined {
  const words = [...stem.matchAll(WORD)];
  for (let last = words.length - 1; last >= 0; last--) {
    for (let first = Math.max(0, last + 1 - LONGEST_PHRASE); first <= last; first++) {
      const [start, end] = [words[first].index, words[last].index + words[last][0].length];
      const phrase = stem.slice(start, end).replace(/[._ -]/g, '');
      const stage = stageOfPhrase(phrase.toLowerCase(), last === words.length - 1);
      if (!stage) continue;
      const [before, after] = [stem.slice(0, start).replace(/[._ -]+$/, ''), stem.slice(end)];
      return { stage, base: before ? before + after : after.replace(/^[._ -]+/, '') };
    }
  }
  return undefined;
}
