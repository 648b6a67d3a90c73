import type { CommandId } from '../../host/commands';
import { ARRANGING } from '../arranging';
import type { Action } from './action';
import { EDIT } from './edit';
import { EXITS } from './exits';
import { FILE } from './file';
import { PLAY } from './play';
import { ROOMS } from './rooms';
import { VIEW } from './view';

/** What each command does. */
export const ACTIONS: Readonly<Record<CommandId, Action>> = {
  ...FILE,
  ...EDIT,
  ...ROOMS,
  ...ARRANGING,
  ...EXITS,
  ...VIEW,
  ...PLAY,
};
