// What a run leaves in the editor: a value or an error beside a line, and a mark on the line that failed.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { html } from "../../../tictactoe/web/static/dom.js";

/** `{ line, kind, text, onClick }`. Without `text`, the line is only marked. */
export const annotate = StateEffect.define();
export const clearAnnotations = StateEffect.define();

const MOST_CHARACTERS = 100;
const FAILED_LINE = Decoration.line({ class: "failed-line" });

class Beside extends WidgetType {
  constructor(annotation) {
    super();
    this.annotation = annotation;
  }

  /**
   * CSS draws the text: were it in the element, typing over a selection could copy it into the program.
   * Screen readers and the keyboard have the same in the list of results.
   */
  toDOM() {
    const { kind, text, onClick } = this.annotation;
    const [first] = text.split("\n");
    const shown = first.length > MOST_CHARACTERS ? `${first.slice(0, MOST_CHARACTERS)} …` : first;
    const element = html("span", { class: `beside ${kind}`, "data-text": shown, "aria-hidden": true });
    if (onClick) {
      element.title = "Step through it";
      element.addEventListener("click", onClick);
    }
    return element;
  }
}

function decorations(annotation, doc) {
  const { from, to } = doc.line(Math.min(Math.max(annotation.line, 1), doc.lines));
  const mark = annotation.kind === "error" && FAILED_LINE.range(from);
  const widget = annotation.text && Decoration.widget({ widget: new Beside(annotation), side: 1 }).range(to);
  return [mark, widget].filter(Boolean);
}

/** An edit removes the annotations of the lines that it touches. */
function afterEdit(annotations, { changes, startState: { doc } }) {
  changes.iterChangedRanges((from, to) => {
    annotations = annotations.update({ filter: () => false, filterFrom: doc.lineAt(from).from, filterTo: doc.lineAt(to).to });
  });
  return annotations.map(changes);
}

export const annotations = StateField.define({
  create: () => Decoration.none,
  update(before, transaction) {
    let now = afterEdit(before, transaction);
    for (const effect of transaction.effects) {
      if (effect.is(clearAnnotations)) now = Decoration.none;
      if (effect.is(annotate)) now = now.update({ add: decorations(effect.value, transaction.newDoc), sort: true });
    }
    return now;
  },
  provide: (field) => EditorView.decorations.from(field),
});
