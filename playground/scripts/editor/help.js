// The library's names in the editor: their colour, their completion, and their help.

import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { Decoration, EditorView, hoverTooltip, MatchDecorator, ViewPlugin } from "@codemirror/view";
import { html } from "../../../tictactoe/web/static/dom.js";

const LIBRARY_NAME = Decoration.mark({ class: "library-name" });

/** `help` maps each name to its help, whose first line is the signature. The help at the cursor goes into `panel`. */
export function libraryNames(help, panel) {
  const signature = (name) => help.get(name).split("\n")[0];
  const helpOn = (name) => html("pre", { class: "help-text" }, help.get(name));

  function nameAt(state, position) {
    const word = state.wordAt(position);
    const name = word && state.sliceDoc(word.from, word.to);
    return help.has(name) && !isProse(state, word.from) ? { name, ...word } : null;
  }

  const options = [...help.keys()].map((name) => ({
    label: name,
    detail: signature(name).slice(name.length),
    info: () => helpOn(name),
    boost: 1,
  }));
  function complete(context) {
    const word = context.matchBefore(/[\w.]*/);
    const isWanted = /^[^\d.][^.]*$/.test(word.text) || (context.explicit && !word.text);
    return isWanted && !isProse(context.state, word.from) ? { from: word.from, options, validFor: /^\w*$/ } : null;
  }

  function tooltip({ state }, position) {
    const found = nameAt(state, position);
    return found && { pos: found.from, end: found.to, create: () => ({ dom: helpOn(found.name) }) };
  }

  function showAtCursor({ state, selectionSet }) {
    const { name } = (selectionSet && nameAt(state, state.selection.main.head)) || {};
    if (!name) return;
    const link = html("a", { href: `manual/reference.html#${name}` }, "In the manual");
    panel.querySelector("summary").replaceChildren("Help: ", html("code", {}, signature(name)));
    panel.querySelector("div").replaceChildren(helpOn(name), link);
  }

  const colours = new MatchDecorator({
    regexp: /(?<![\w.])\w+/g,
    decoration: ([word], { state }, from) => (help.has(word) && !isProse(state, from) ? LIBRARY_NAME : null),
  });
  const colouring = (view) => ({
    decorations: colours.createDeco(view),
    update(update) {
      const isParsedAnew = update.docChanged || syntaxTree(update.state) !== syntaxTree(update.startState);
      if (isParsedAnew || update.viewportChanged) this.decorations = colours.createDeco(update.view);
    },
  });

  return [
    pythonLanguage.data.of({ autocomplete: complete }),
    hoverTooltip(tooltip, { hideOnChange: true }),
    EditorView.updateListener.of(showAtCursor),
    ViewPlugin.define(colouring, { decorations: (plugin) => plugin.decorations }),
  ];
}

/** A comment or a string, unless that is a quoted expression such as "fib[N]". */
function isProse(state, position) {
  const { name, from, to } = syntaxTree(state).resolveInner(position, 1);
  return name === "Comment" || (name === "String" && !/^["']\w+\[/.test(state.sliceDoc(from, to)));
}
