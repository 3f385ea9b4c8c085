// Wording that the games share.

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const countMoves = (count) => counted(count, "move");

/** The meaning of the two arguments that every game's expression has. */
export const SEED_AND_LEVEL = {
  Seed: "Picks among equal moves. A game keeps one seed throughout.",
  Level: "How well the compiler plays.",
};
