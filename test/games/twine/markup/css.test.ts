import { expect, it } from "vitest";
import {
  hslToRgb,
  parseColour,
  parseCss,
  rgbToHsl,
} from "../../../../src/games/twine/markup/css.js";

it.each([
  ["FONT-WEIGHT : 700; font-style: italic", ["bold", "italic"]],
  ["text-decoration: underline line-through", ["underline", "strike"]],
  ["font-size: 150%", ["larger"]],
  ["font-size: 10px", ["smaller"]],
  ["font-size: 1em", []],
  ["border: 1px solid red", ["boxed"]],
  ["color: red; color: rgb(0, 200, 0)", ["green"]],
  ["color: #888", ["muted"]],
  ["color: white; background: url(a.png); position: fixed", []],
])("finds the looks in %j", (css, looks) => {
  expect(parseCss(css).looks).toEqual(looks);
});

it("finds a width in pixels, and what is not displayed", () => {
  expect(parseCss("width: 120px; display: none")).toMatchObject({ width: 120, unseen: true });
  expect(parseCss("width: 50%; display: block")).toMatchObject({ width: undefined, unseen: false });
});

it.each([
  ["#f80", [255, 136, 0, 1]],
  ["#10203000", [16, 32, 48, 0]],
  ["rgba(1, 2, 3, 0.5)", [1, 2, 3, 0.5]],
  [" Black ", [0, 0, 0, 1]],
  ["inherit", undefined],
])("reads the colour %j", (text, rgba) => {
  expect(parseColour(text)).toEqual(rgba);
});

it("turns a colour into hue, saturation and lightness, and back", () => {
  expect(rgbToHsl([0, 0, 255, 1])).toEqual([240, 1, 0.5]);
  expect(hslToRgb(240, 1, 0.5)).toEqual([0, 0, 255, 1]);
});
