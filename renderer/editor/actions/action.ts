// What a command is made of, and the tests and sizes that several share.
import type { CommandId } from '../../host/commands';
import type { Workspace } from '../workspace';

export interface Action {
  /** Absent: always. */
  readonly when?: (workspace: Workspace) => unknown;
  readonly run: (workspace: Workspace) => unknown;
  /** About how many lines it would work on, if that can be many. */
  readonly size?: (workspace: Workspace) => number;
}

/** The actions of some of the commands. */
export type Actions = Partial<Record<CommandId, Action>>;

/** Whether any room or label is selected. */
export const hasRoomsOrLabels = ({ editor }: Workspace) => editor.rooms.length + editor.labels.length > 0;

/** Whether the world has a room. */
export const hasAnyRoom = ({ editor }: Workspace) => editor.world.rooms.length > 0;

/** How many lines the selected rooms have. */
export const selectedLines = ({ editor }: Workspace) =>
  editor.rooms.reduce((sum, { lines }) => sum + lines.length, 0);
