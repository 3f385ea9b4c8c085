// Type expressions, coloured.

import { html } from "../dom.js";

const TOKENS = /(?<template>[a-z_]\w*(?=\[))|(?<constant>-?\d+|'[^']*'|"[^"]*")|(?<name>\w+)|(?<mark>[^\w'"-]+|.)/gis;

export function code(text) {
  const tokens = [...text.matchAll(TOKENS)].map(({ 0: token, groups }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return html("span", { class: kind }, token);
  });
  return html("code", {}, ...tokens);
}
