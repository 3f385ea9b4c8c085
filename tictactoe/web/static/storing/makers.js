// Who made each move of a game. A maker is `{ who, settings }`:
//   who        "you", "compiler" or "autoplay"; null if the link did not say
//   settings   `{ level, squares }` on the first move of each of the compiler's replies; otherwise null

const LETTERS = new Map([["you", "y"], ["compiler", "c"], ["autoplay", "a"], [null, "u"]]);
const MAKER = /(?<letter>[ycau])(?:(?<level>[0-3])(?<squares>s)?)?/g;

export const maker = (who, settings = null) => ({ who, settings });

/** As in "yc2cyyc3sc": a letter for each move, then any level, then "s" for the 2×2 rule. */
export function encodeMakers(makers) {
  const settingsText = ({ level, squares }) => level + (squares ? "s" : "");
  return makers.map(({ who, settings }) => LETTERS.get(who) + (settings ? settingsText(settings) : "")).join("");
}

/** A maker for each of `count` moves, from the fields of a link. */
export function decodeMakers(fields, count) {
  const makers = [...(fields.get("made") ?? "").matchAll(MAKER)].map(({ groups: { letter, level, squares } }) => {
    const [who] = [...LETTERS].find(([, each]) => each === letter);
    return maker(who, level ? { level: Number(level), squares: Boolean(squares) } : null);
  });
  return makers.length === count ? makers : fromEarlierFields(fields, count);
}

/** Earlier releases kept only who made the last move (`by`), and the start and level of the last reply (`reason`). */
function fromEarlierFields(fields, count) {
  const makers = Array.from({ length: count }, () => maker(null));
  const by = LETTERS.has(fields.get("by")) ? fields.get("by") : null;
  if (count) makers[count - 1] = maker(by);
  const [, start, level] = /^(\d+)\.([0-3])$/.exec(fields.get("reason"))?.map(Number) ?? [];
  if (start < count) makers[start] = maker(by === "autoplay" ? by : "compiler", { level, squares: fields.has("squares") });
  return makers;
}
