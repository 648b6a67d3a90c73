// The labels as the map shows them just now. Drawing and picking both start here.
import { CELL, layOutLabel, type Label, type LabelLayout } from '../../engine/editor';
import type { Workspace } from '../editor/workspace';
import type { Preview } from './pointer-state';

export interface ShownLabel extends Label, LabelLayout {
  /** It is selected, or would be if the box being dragged were let go. */
  readonly selected: boolean;
}

interface Source {
  readonly workspace: Workspace;
  readonly preview: Preview | undefined;
}

export class ShownLabels {
  readonly #map: Source;

  constructor(map: Source) {
    this.#map = map;
  }

  readonly #atRest = $derived.by(() =>
    this.#map.workspace.editor.allLabels.map((label) => ({
      ...label,
      ...layOutLabel(label),
      selected: false,
    })),
  );
  readonly #shift = $derived.by(() => this.#map.preview?.shift);
  readonly #selected = $derived.by(
    () => this.#map.preview?.labels ?? this.#map.workspace.editor.selection.labels,
  );

  /** In file order, each where a drag has taken it, without the one that is being typed. */
  readonly all: readonly ShownLabel[] = $derived.by(() => {
    const [selected, shift] = [new Set(this.#selected), this.#shift];
    const typed = this.#map.workspace.view.labelling?.id;
    return this.#atRest.flatMap((label) => {
      if (label.id === typed) return [];
      if (!selected.has(label.id)) return label;
      if (!shift) return { ...label, selected: true };
      const at = {
        column: label.at.column + shift.x / CELL.width,
        row: label.at.row + shift.y / CELL.height,
      };
      return { ...label, at, ...layOutLabel({ text: label.text, at }), selected: true };
    });
  });
}
