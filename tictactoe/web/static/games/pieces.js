// Quarto's sixteen pieces, drawn and named. A piece is a number with one bit for each attribute.

import { drawing, svg } from "../dom.js";

const [TALL, BLACK, ROUND, SOLID] = [1, 2, 4, 8];
const BASE = 80; // where a piece stands, in a picture of 100 by 100

export function pieceName(piece) {
  const word = (bit, set, clear) => (piece & bit ? set : clear);
  const words = [
    word(TALL, "tall", "short"),
    word(BLACK, "black", "white"),
    word(ROUND, "round", "square"),
    word(SOLID, "solid", "hollow"),
  ];
  return words.join(" ");
}

export function drawPiece(piece) {
  const top = BASE - (piece & TALL ? 58 : 27);
  const shadow = svg("ellipse", { class: "shadow", cx: 52, cy: BASE + 4, rx: 29, ry: 12 });
  const shapes = (piece & ROUND ? cylinder : block)(top, !(piece & SOLID));
  return drawing(`piece ${pieceName(piece)}`, "0 0 100 100", shadow, ...shapes);
}

const face = (kind, d) => svg("path", { class: kind, d });

function cylinder(top, isHollow) {
  const disc = (kind, rx) => svg("ellipse", { class: kind, cx: 50, cy: top, rx, ry: rx / 2 });
  return [
    face("lit", `M28 ${top}V${BASE}a22 11 0 0 0 44 0V${top}z`),
    face("shade soft", `M60 ${top}V${BASE + 9.8}A22 11 0 0 0 72 ${BASE}V${top}z`),
    face("outline", `M28 ${top}V${BASE}a22 11 0 0 0 44 0V${top}`),
    disc("top", 22),
    isHollow ? disc("hole", 12) : null,
  ];
}

function block(top, isHollow) {
  const diamond = (kind, r) => face(kind, `M${50 - r} ${top}l${r} ${-r / 2} ${r} ${r / 2} ${-r} ${r / 2}z`);
  return [
    face("lit", `M24 ${top}V${BASE}l26 13V${top + 13}z`),
    face("shade", `M76 ${top}V${BASE}l-26 13V${top + 13}z`),
    diamond("top", 26),
    isHollow ? diamond("hole", 14) : null,
  ];
}
