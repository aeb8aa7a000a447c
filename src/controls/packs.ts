import { controlsOf } from './declare.js';

export const PACK = controlsOf('pack', { list: {}, template: {}, export: {}, remove: {} });
