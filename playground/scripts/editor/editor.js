// The editor: CodeMirror, set up for Python. Its colours are in workbench.css.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, undo } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { annotate, annotations, clearAnnotations } from "./annotations.js";

export class Editor {
  #view;
  #extensions;

  /** `onChange()` is called for any change, `onEdit()` for those made in this tab, and `onRun()` for Ctrl+Enter. */
  constructor(parent, { onChange, onEdit, onRun, extensions }) {
    const isEdit = (transaction) => transaction.docChanged && !transaction.annotation(Transaction.remote);
    const run = () => {
      onRun();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ icons: false }),
      annotations,
      keymap.of([{ key: "Mod-Enter", run }, { key: "Tab", run: acceptCompletion }, indentWithTab]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Program", "aria-describedby": "keys" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
      EditorView.updateListener.of(({ transactions }) => transactions.some(isEdit) && onEdit()),
      extensions,
    ];
    this.#view = new EditorView({ parent });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Show another program. Undo does not lead back to the one before. */
  open(text) {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** Replace the whole text, in a way that Undo takes back. It is no edit if it `isFromOtherTab`. */
  replace(text, { isFromOtherTab = false } = {}) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    const annotations = Transaction.remote.of(isFromOtherTab);
    this.#view.dispatch({ changes, annotations });
  }

  undo() {
    undo(this.#view);
  }

  annotate(annotation) {
    this.#view.dispatch({ effects: annotate.of(annotation) });
  }

  clearAnnotations() {
    this.#view.dispatch({ effects: clearAnnotations.of(null) });
  }

  /** Put the cursor on a line, and scroll to it. */
  goTo(line) {
    const { doc } = this.#view.state;
    const { from } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }

  /** Put the cursor at the end, and scroll the editor there, but not the page. */
  showEnd() {
    const { scrollDOM, state } = this.#view;
    this.#view.dispatch({ selection: { anchor: state.doc.length } });
    this.#view.requestMeasure({ read: () => scrollDOM.scrollHeight, write: (height) => (scrollDOM.scrollTop = height) });
  }

  focus() {
    this.#view.focus();
  }
}
