import { writeFile } from 'node:fs/promises';
import { counted } from '../base/text';
import { causeOf, codeOf } from '../disk/world-file';
import { gridText, type GridPlan } from '../edits/grid';
import { print, printError, STATUS } from './report';

const ONE_ROOM = 'room;Start;Your adventure begins here.\n';

/** Writes a new world, of one room or a grid of them, and gives the exit status. It never replaces a file. */
export async function create(
  file: string,
  grid: GridPlan | undefined,
  isAdventure: boolean,
): Promise<number> {
  const text = (grid ? gridText(grid) : ONE_ROOM) + (isAdventure ? 'option;friendly\n' : '');
  try {
    await writeFile(file, text, { flag: 'wx' });
  } catch (error) {
    const cause = codeOf(error) === 'EEXIST' ? 'It exists already. Choose another name.' : causeOf(error);
    printError(`${file}: error: ${cause}`);
    return STATUS.unusable;
  }
  const rooms = counted(grid ? grid.rows * grid.columns : 1, 'room');
  print([`${file}: a new ${isAdventure ? 'adventure' : 'world'} of ${rooms}.`]);
  return STATUS.fine;
}
