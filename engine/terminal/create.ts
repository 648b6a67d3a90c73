import { writeFile } from 'node:fs/promises';
import { counted } from '../base/text';
import { causeOf, codeOf } from '../disk/world-file';
import { gridText, type GridPlan } from '../edits/grid';
import { print, printError, STATUS } from './report';

const ONE_ROOM = 'room;Start;Your adventure begins here.\n';

/** Writes a new world, of one room or a grid of them, and gives the exit status. It never replaces a file. */
export async function create(file: string, grid: GridPlan | undefined): Promise<number> {
  try {
    await writeFile(file, grid ? gridText(grid) : ONE_ROOM, { flag: 'wx' });
  } catch (error) {
    const cause = codeOf(error) === 'EEXIST' ? 'It exists already. Choose another name.' : causeOf(error);
    printError(`${file}: error: ${cause}`);
    return STATUS.unusable;
  }
  print([`${file}: a new world of ${counted(grid ? grid.rows * grid.columns : 1, 'room')}.`]);
  return STATUS.fine;
}
