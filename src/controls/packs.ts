import { controlsOf, layout, oneOf, whole } from './declare.js';

export const PACK = controlsOf('pack', {
  list: {},
  template: {},
  export: {},
  remove: {},
  settle: { draftId: whole, way: oneOf(['replace', 'keep-both', 'cancel']) },
});

/** The value of the `export` and `remove` menus. */
export const PACK_PICK = layout({ packId: whole });
