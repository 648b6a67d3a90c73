import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';
import { spansOf, tokensIn } from './fields';

const marked = (role: string) => Decoration.mark({ class: `as-${role}` });
const CHOSEN = Decoration.line({ class: 'chosen' });

/** Colours the lines in view by the table of kinds, and shades those that `isChosen` picks by their index. */
export function highlighting(isChosen: (index: number) => boolean) {
  const decorate = ({ viewport, state: { doc } }: EditorView): DecorationSet => {
    const marks = new RangeSetBuilder<Decoration>();
    for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
      const { from: start, to: end, text } = doc.line(number);
      const { kind, spans } = spansOf(text);
      if (isChosen(number - 1)) marks.add(start, start, CHOSEN);
      if (!kind && text !== '') marks.add(start, end, marked('comment'));
      for (const span of kind ? spans : []) {
        if (span.from > 0) marks.add(start + span.from - 1, start + span.from, marked('separator'));
        for (const { from, to, role } of span.role === 'clauses' ? tokensIn(text, span) : [span])
          if (role && to > from) marks.add(start + from, start + to, marked(role));
      }
    }
    return marks.finish();
  };
  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update(update: ViewUpdate) {
        if (update.transactions.length > 0 || update.viewportChanged)
          this.decorations = decorate(update.view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
}
